// One deck being built: the cards on one side, the deck and its check on the other.
import { deckList, deckName, deckSize } from "../../lib/decks.js";
import { count } from "../../lib/format.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { DeckProblems, DeckVerdict, useDeckCheck } from "../../ui/deck.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Contents } from "./contents.js";
import { CopyList, Register } from "./dialogs.js";
import { copiesOf, withCopies } from "./editing.js";
import { Pool } from "./pool.js";

function Standing({ check, problem, isPending }) {
  if (isPending) return html`<span class="badge">Checking…</span>`;
  if (problem) return html`<span class="badge bad">Not checked</span>`;
  if (!check) return null;
  if (!check.legal)
    return html`<span class="badge warn">${count(check.problems.length, "problem")}</span>`;
  return html`<span class="badge good"
    >${check.by_hand ? "By hand" : check.unsupported.length ? "Paper only" : "Legal"}</span
  >`;
}

/** A phone shows the cards or the deck. Each comes back scrolled as it was left. */
function useSide(first) {
  const [side, setSide] = useState(first);
  const scrolled = useRef({});
  useLayoutEffect(() => {
    if (Object.keys(scrolled.current).length > 0) scrollTo(0, scrolled.current[side] ?? 0);
  }, [side]);
  function show(next) {
    scrolled.current[side] = scrollY;
    setSide(next);
  }
  return [side, show];
}

export function Builder({ game, catalog, rules, deck, onChange, onNew, onDelete }) {
  const [dialog, setDialog] = useState(null);
  const [side, setSide] = useSide(deck.entries.length > 0 ? "deck" : "cards");
  const panel = useRef();
  const verdict = useRef();
  const { mode, options, unread = [] } = deck;
  const checking = useDeckCheck({ game: game.id, mode, options, list: deckList(deck) });
  const size = deckSize(deck);
  const close = () => setDialog(null);

  const setCopies = (card, name, copies) => onChange(withCopies(deck, card, name, copies));
  function setRole(role, card) {
    const isLacking = card && copiesOf(deck, card) === 0;
    const holding = isLacking ? withCopies(deck, card, catalog.byId.get(card).listedAs, 1) : deck;
    onChange({ ...holding, roles: { ...deck.roles, [role]: card || undefined } });
  }
  const shared = { catalog, deck, excluded: rules.excluded, setCopies };
  const button = (name, icon, text) =>
    html`<button class="button small" onClick=${() => setDialog(name)}>
      <${Icon} name=${icon} />${text}
    </button>`;
  const sideButton = (name, text) =>
    html`<button class="button quiet" aria-pressed=${side === name} onClick=${() => setSide(name)}>
      ${text}
    </button>`;

  return html`<div class="builder shows-${side}">
    <button class="button to-deck" onClick=${() => panel.current.focus()}>Skip to the deck</button>
    <${Pool} ...${shared} />
    <section class="deck panel stack tight" aria-label="Your deck" tabindex="-1" ref=${panel}>
      <div class="row spread">
        <h2>${count(size, "card")}</h2>
        ${
          size > 0 &&
          html`<button class="button quiet small" onClick=${() => verdict.current.focus()}>
            <span class="visually-hidden">Go to the check:</span><${Standing} ...${checking} />
          </button>`
        }
      </div>
      <${Field}
        label="Deck name"
        placeholder="Unnamed deck"
        maxlength="100"
        value=${deck.name}
        onValue=${(name) => onChange({ ...deck, name })}
      />
      ${
        size === 0
          ? html`<p class="muted">
                Add cards one by one. The deck is saved in this browser as you go.
              </p>
              <button class="button" onClick=${onNew}>Start from a starter or a list</button>`
          : html`<div class="row">
              <a class="button small primary" href="/?deck=${deck.id}"
                ><${Icon} name="play" />Play</a
              >
              ${button("register", "trophy", "Register")} ${button("copy", "copy", "Copy the list")}
            </div>`
      }
      ${
        unread.length > 0 &&
        html`<${DeckProblems} problems=${unread}>Some of the pasted list was left out.<//>
          <button class="button small" onClick=${() => onChange({ ...deck, unread: [] })}>
            Dismiss
          </button>`
      }
      <${Contents} ...${shared} roles=${rules.roles} setRole=${setRole} />
      ${onDelete && html`<div>${button("delete", "close", "Delete this deck")}</div>`}
      <div
        class="deck-verdict stack tight"
        role="group"
        aria-label="Deck check"
        tabindex="0"
        ref=${verdict}
      >
        <${DeckVerdict} ...${checking} />
      </div>
    </section>
    <div class="builder-sides" role="group" aria-label="Show">
      ${sideButton("cards", "Cards")}
      ${sideButton("deck", html`Deck · ${size} <${Standing} ...${checking} />`)}
    </div>
    ${dialog === "copy" && html`<${CopyList} deck=${deck} onClose=${close} />`}
    ${dialog === "register" && html`<${Register} deck=${deck} game=${game} onClose=${close} />`}
    ${
      dialog === "delete" &&
      html`<${FormDialog}
        title="Delete ${deckName(deck)}?"
        submit="Delete"
        danger
        onSubmit=${onDelete}
        onClose=${close}
      >
        <p>This browser has the only copy, unless you have copied its list out.</p>
      <//>`
    }
  </div>`;
}
