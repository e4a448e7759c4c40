import { Reason } from "../learn/rules.js";
import { nullIfRefused, post } from "../lib/api.js";
import { sleep } from "../lib/browser.js";
import { builderLink, deckList, deckName, useSavedDecks } from "../lib/decks.js";
import { count, dayText, listText } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html, useRef } from "../lib/html.js";
import { formatOptions, formatRules } from "./format-options.js";
import { Field, FileButton, Select } from "./forms.js";
import { Notice, ProblemNotice } from "./states.js";

const PASTED = "\n";
const TYPING_PAUSE_MS = 400;

/**
 * A starter, a deck saved in this browser, or a checked list. `value` is `{}`, `{deck}` or
 * `{deck_list}`, as the API takes it. `byHand` says whether unsupported cards are admitted, and
 * `onByHand` is for a form that can still admit them. With `otherModes` and `onMode`, a list that
 * is legal in one of those instead gets the offer to go there.
 */
export function DeckPicker({
  game,
  mode,
  options,
  starters,
  value,
  onValue,
  label = "Deck",
  none = "Any starter",
  linksBuilder = true,
  byHand = false,
  onByHand,
  otherModes = [],
  onMode,
}) {
  const isPasted = value.deck_list !== undefined;
  const saved = useSavedDecks()
    .filter((deck) => deck.game === game && deck.entries.length > 0)
    .map((deck) => ({ key: PASTED + deck.id, name: deckName(deck), list: deckList(deck) }));
  const choices = [
    ["", none],
    ...starters.map((name) => [name, name]),
    ...saved.map(({ key, name }) => [key, `My deck: ${name}`]),
    [PASTED, "Paste a list…"],
  ];
  const setList = (list) => onValue({ deck_list: list });
  const lastChosen = useRef();
  const lastTyped = useRef("");
  function choose(deck) {
    lastChosen.current = deck;
    if (deck === PASTED) setList(lastTyped.current);
    else if (deck.startsWith(PASTED)) setList(saved.find(({ key }) => key === deck).list);
    else onValue(deck ? { deck } : {});
  }
  // Two saved decks may have the same list.
  const same = saved.filter(({ list }) => list === value.deck_list).map(({ key }) => key);
  if (isPasted && same.length === 0) lastTyped.current = value.deck_list;
  const listKey = same.find((key) => key === lastChosen.current) ?? same[0] ?? PASTED;
  return html`<div class="stack tight">
    <${Select}
      label=${label}
      options=${choices}
      hint=${formatRules(options) || undefined}
      value=${isPasted ? listKey : (value.deck ?? "")}
      onValue=${choose}
    />
    ${
      linksBuilder &&
      html`<small>
        <a href=${builderLink(game, mode, formatOptions(options))} target="_blank"
          >Build your own</a
        >
        in a new tab, and it appears here.
      </small>`
    }
    ${
      isPasted &&
      html`<${Field}
          as="textarea"
          label="Deck list"
          rows="6"
          required
          value=${value.deck_list}
          onValue=${setList}
          hint="One card a line, such as “4 Card Name”, or a deck builder's export."
        />
        <div>
          <${FileButton} onFile=${async (file) => setList(await textOf(file))}>Open a file<//>
        </div>
        <${DeckCheck}
          ...${{ game, mode, options, byHand, onByHand, otherModes, onMode }}
          list=${value.deck_list}
        />`
    }
  </div>`;
}

/** Notepad and Excel save UTF-16 and Windows-1252 as well as UTF-8. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function formatQuery(mode, options) {
  const { on, sets, banned } = formatOptions(options);
  return { mode, on, sets, banned };
}

export const checkList = ({ game, mode, options, list }) =>
  post(`/games/${game}/decks/check`, list, { query: formatQuery(mode, options) });

/** `{check, problem, isPending}`. While it is pending, `check` is that of an earlier list. */
export function useDeckCheck({ game, mode, options, list }) {
  const asked = JSON.stringify([game, formatQuery(mode, options), list]);
  const latest = useRef();
  latest.current = asked;
  const { data, problem } = useLoad(async () => {
    await sleep(TYPING_PAUSE_MS);
    if (!list.trim() || latest.current !== asked) return null;
    return { asked, check: await checkList({ game, mode, options, list }) };
  }, [asked]);
  const isPending = Boolean(list.trim()) && !problem && data?.asked !== asked;
  return { check: data?.check, problem, isPending };
}

function DeckCheck({ byHand, onByHand, otherModes, onMode, ...deck }) {
  const { check, problem, isPending } = useDeckCheck(deck);
  const isMisplaced = !isPending && !problem && check?.legal === false && check.unread.length === 0;
  return html`${isMisplaced && html`<${OtherMode} ...${{ deck, otherModes, onMode }} />`}
    <${DeckVerdict} ...${{ check, problem, byHand, onByHand }} />`;
}

function OtherMode({ deck, otherModes, onMode }) {
  const { data: fitting } = useLoad(async () => {
    for (const mode of otherModes) {
      const check = await checkList({ ...deck, mode: mode.id }).catch(nullIfRefused);
      if (check?.legal) return mode;
    }
    return null;
  }, []);
  if (!fitting) return null;
  return html`<${Notice} icon="cards">
    This list is legal in ${fitting.name}.
    <p>
      <button type="button" class="button small" onClick=${() => onMode(fitting)}>
        Switch to ${fitting.name}
      </button>
    </p>
  <//>`;
}

export function DeckVerdict({ check, problem, byHand, onByHand }) {
  if (problem) return html`<${ProblemNotice} problem=${problem} />`;
  return (
    check && html`<${Verdict} ...${{ check, byHand, onByHand }} /><${Unchecked} ...${check} />`
  );
}

function ByHandVerdict({ unsupported, byHand, onByHand }) {
  const names = listText(unsupported);
  if (byHand) {
    return html`<${Notice} tone="good" icon="edit"
      >A legal deck. Its player carries out the text of ${names} by hand.<//
    >`;
  }
  return html`<${Notice} tone="warn" icon="alert">
    Legal on paper. Online, ${names} can be played only by hand, and not by a bot.
    ${
      onByHand &&
      html`<p>
        <button type="button" class="button small" onClick=${onByHand}>Play by hand</button>
      </p>`
    }
  <//>`;
}

function Verdict({ check, ...byHand }) {
  const { legal, problems, unsupported, cards, on, card_data: data } = check;
  const day = on && data ? ` on ${dayText(on)}` : "";
  if (!legal)
    return html`<${DeckProblems} problems=${problems}>This deck is not legal${day || " yet"}.<//>`;
  if (check.by_hand) return html`<${ByHandVerdict} unsupported=${unsupported} ...${byHand} />`;
  if (unsupported.length) {
    return html`<${Notice} tone="warn" icon="alert">
      Legal on paper, but ${listText(unsupported)} cannot be played online.
    <//>`;
  }
  const size = Object.values(cards).reduce((sum, copies) => sum + copies, 0);
  return html`<${Notice} tone="good" icon="check"
    >A legal deck of ${count(size, "card")}${day}.<//
  >`;
}

export const DeckProblems = ({ problems, children }) =>
  html`<${Notice} tone="warn" icon="alert">
    ${children}
    <ul>
      ${problems.map((found) => html`<li><${Reason} message=${problemText(found)} rule=${found.rule} /></li>`)}
    </ul>
  <//>`;

/** What a deck check could not tell, and how old its data is. */
export const Unchecked = ({ warnings, card_data: data }) =>
  html`${warnings.map((warning) => html`<${Notice} icon="alert">${warning}<//>`)}
  ${data && html`<small class="muted">${data.message}</small>`}`;

function problemText({ message, line, suggestions = [] }) {
  const unmentioned = suggestions.filter((name) => !message.includes(name));
  return [
    line && !/\bline \d/i.test(message) && `Line ${line}:`,
    message,
    unmentioned.length && `Did you mean ${unmentioned.join(" or ")}?`,
  ]
    .filter(Boolean)
    .join(" ");
}
