// The printed side of a card. What it shows at each size is in css/card.css.
import { classes, html } from "../lib/html.js";
import { Emblem } from "./art/emblem.js";
import { Glyph } from "./glyphs.js";
import { Picture } from "./pictures.js";

/** The glossary knows "Armour 2" as "Armour". */
const termOf = (label) => label.replace(/:.*|[+−-]?\d+/g, "").trim();

const drawMark = ([glyph, label, { number, term = termOf(label), tone } = {}]) =>
  html`<span
    class=${classes("mark", tone && "is-toned")}
    style=${{ "--tone": tone }}
    data-term=${term}
    ><${Glyph} name=${glyph} label=${label} />${
      number != null && html`<b aria-hidden="true">${number}</b>`
    }</span
  >`;

const drawStat = ({ glyph, label, value, tone, isMinor }) =>
  html`<span
    class=${classes("stat", glyph && `is-${glyph}`, tone, isMinor && "is-minor")}
    data-term=${label}
    ><small>${glyph ? html`<${Glyph} name=${glyph} label=${label} />` : label}</small>
    <b>${value}</b></span
  >`;

function drawArt({ image, landscape, art, seed, name, kind, motif }) {
  if (image) return html`<${Picture} class="is-cropped" image=${image} landscape=${landscape} />`;
  return art ?? html`<${Emblem} seed=${seed} name=${name} kind=${kind || ""} motif=${motif} />`;
}

/**
 * `stats` are `{label, value, glyph?, tone?, isMinor?}`. A card's state is told by `marks`, each
 * `[glyph, label, {number?, term?, tone?}?]`, and by `tags`, which are words. `health` is a share of 1.
 */
export function Face(face) {
  const { name, heading = name, cost, kind, text, tone, health } = face;
  const [stats, marks, tags] = [face.stats, face.marks, face.tags].map(
    (list) => list?.filter(Boolean) ?? [],
  );
  return html`<div class="face" style=${{ "--tone": tone }}>
    <div class="face-art">
      ${drawArt(face)}
      ${
        cost != null &&
        html`<span class="face-cost" data-term="Cost"
          ><span class="visually-hidden">Cost </span>${cost}</span
        >`
      }
      ${marks.length > 0 && html`<span class="face-marks">${marks.map(drawMark)}</span>`}
      ${
        tags.length > 0 &&
        html`<span class="face-tags"
          >${tags.map((tag) => html`<span data-term=${termOf(tag)}>${tag}</span>`)}</span
        >`
      }
    </div>
    ${
      health != null &&
      html`<div class="face-health"><i style=${{ width: `${100 * health}%` }}></i></div>`
    }
    <div class="face-name">${heading}</div>
    ${kind && html`<div class="face-kind">${kind}</div>`}
    <div class="face-text">${text}</div>
    <div class="face-stats">${stats.map(drawStat)}</div>
  </div>`;
}
