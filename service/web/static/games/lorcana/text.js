// A card's rules text: as printed where its card file gave that, with the symbols drawn.
import { html } from "../../lib/html.js";
import { Glyph } from "../../board/glyphs.js";

/** Few fonts have these, and no screen reader knows what they mean here. */
const SYMBOLS = {
  "⟳": ["turned", "exert"],
  "⬡": ["drop", "ink"],
  "¤": ["sword", "Strength"],
  "⛉": ["shield", "Willpower"],
  "◊": ["spark", "lore"],
  "◉": ["range", "inkwell symbol"],
};
const SYMBOL = new RegExp(`([${Object.keys(SYMBOLS).join("")}])`);
const REMINDER = /(\([^()]*\))/;
/** Words that are all capitalised, with any number, and then only a reminder. */
const KEYWORD = /^(?:[A-Z][a-z]+ ?){1,3}(?:\+?\d+ ?⬡?)?(?= ?\(|$)/;

/** Split by a pattern with one group, whose matches `draw` gets; `rest` gets what lies between. */
const drawParts = (text, pattern, draw, rest = (part) => part) =>
  text.split(pattern).map((part, place) => (place % 2 ? draw(part) : rest(part)));

function drawSymbol(symbol) {
  const [glyph, meaning] = SYMBOLS[symbol];
  return html`<span class="lorcana-symbol" role="img" aria-label=${meaning} title=${meaning}
    ><${Glyph} name=${glyph} /><span class="visually-hidden">${symbol}</span></span
  >`;
}

const withSymbols = (text) => drawParts(text, SYMBOL, drawSymbol);
const drawReminder = (text) => html`<i class="lorcana-reminder">${withSymbols(text)}</i>`;

function drawParagraph({ name, text }) {
  const keyword = (!name && KEYWORD.exec(text)?.[0]) || "";
  return html`<span class="lorcana-paragraph"
    >${name && html`<b class="lorcana-ability">${withSymbols(name)}</b>${" "}`}${
      keyword && html`<b>${withSymbols(keyword)}</b>`
    }${drawParts(text.slice(keyword.length), REMINDER, drawReminder, withSymbols)}</span
  >`;
}

/** The rules as the engine has them. Their first line only repeats the cost and the stats. */
export const compiledLines = ({ text = "" }) => text.split("\n").slice(1);

/** An ability in the engine's words, which begin with its name, as its card prints it. */
export function abilityText(design, compiled) {
  const paragraph = design?.printed?.text?.find(
    ({ name }) => name && compiled.startsWith(`${name} - `),
  );
  return paragraph ? drawParagraph(paragraph) : compiled;
}

/** `notes` follow the card's own words. */
export function rulesText(design, notes = []) {
  const paragraphs = design.printed?.text ?? compiledLines(design).map((text) => ({ text }));
  return [
    ...paragraphs.map(drawParagraph),
    ...notes.map((note) => html`<span class="lorcana-paragraph lorcana-note">${note}</span>`),
  ];
}
