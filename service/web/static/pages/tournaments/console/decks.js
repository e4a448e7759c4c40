// The Decks tab for staff: who owes a list, random checks, and publishing.
import { count } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { Field, Form } from "../../../ui/forms.js";
import { Loaded } from "../../../ui/states.js";
import { Decks } from "../public/decks.js";
import { usePlayers } from "../public/players.js";
import { listRules } from "../shared/about.js";
import { ChangeDeck } from "../shared/decks.js";
import { useEvent, useLive } from "../shared/live.js";
import { Button, Confirm, Name, usePages } from "../shared/parts.js";
import { roundInPlay } from "../shared/words.js";
import { DeckCheck } from "./player-dialog.js";
import { TimeDialog } from "./timer.js";

const VERDICTS = { unchecked: "Check", passed: "Passed", failed: "Failed" };

export function DeckDesk() {
  const { event } = useEvent();
  return html`<div class="desk">
      <${MissingLists} />${event.status === "running" && html`<${RandomChecks} />`}
    </div>
    <${Decks} />`;
}

export function PublishDecksButton({ look }) {
  const { event, api, mayRule, open } = useEvent();
  const ask = () =>
    open(Confirm, {
      changeIn: ({ decks_public: isPublic }) => isPublic && "The decks are public already",
      title: "Publish the decks?",
      text: "Every list and the metagame become public, and players can no longer change their decks. Hands and logs stay hidden until the reveal. This cannot be undone.",
      submit: "Publish",
      onSubmit: () => api.post("/decks/publish"),
    });
  return (
    mayRule &&
    !event.decks_public &&
    html`<${Button} look=${look} icon="cards" onClick=${ask}>Publish the decks<//>`
  );
}

function MissingLists() {
  const { event, open } = useEvent();
  const { load, players } = usePlayers();
  const missing = players.filter((player) => !player.dropped && !player.handed_in);
  const [rows, pager] = usePages(missing);
  const line = (player) =>
    html`<li key=${player.id}>
      <span class="grow"><${Name}>${player.name}<//></span>
      <${Button}
        look="small"
        aria-label="Add a list for ${player.name}"
        onClick=${() => open(ChangeDeck, { player })}
        >Add a list<//
      >
    </li>`;
  const draw = () =>
    html`<div class="row spread">
        <h2>
          ${missing.length > 0 ? `${count(missing.length, "list")} missing` : "No list is missing"}
        </h2>
        <${PublishDecksButton} look="small" />
      </div>
      <small>
        ${event.decks_public ? "The decks are public." : "Only staff and casters see the decks."}
        ${listRules(event)}
      </small>
      <ul class="list roster short-list">
        ${rows.map(line)}
      </ul>
      ${pager}`;
  return html`<section class="panel stack tight" aria-label="Missing lists">
    <${Loaded} load=${load}>${draw}<//>
  </section>`;
}

function RandomChecks() {
  const { event, api, open } = useEvent();
  const checks = useLive("/deck-checks").data?.deck_checks ?? [];
  const round = roundInPlay(event);
  const deck = (player) =>
    html`<${Button} look="small" onClick=${() => open(DeckCheck, { player })}
      ><${Name}>${player.name}: ${VERDICTS[player.deck_check]}<//><//
    >`;
  function line({ round: number, players }) {
    const tables = [...new Set(players.map(({ table }) => table))].filter(Boolean);
    const mayExtend =
      round?.number === number && round.status === "published" && round.timer.length_ms;
    return html`<li class="row">
      <strong>Round ${number}${tables.length > 0 && `, table ${tables.join(" and ")}`}</strong>
      ${players.map(deck)}
      ${
        Boolean(mayExtend) &&
        html`<${Button}
          look="small quiet"
          onClick=${() => open(TimeDialog, { round, table: tables[0] })}
          >Give time back<//
        >`
      }
    </li>`;
  }
  return html`<section class="panel stack tight" aria-label="Random deck checks">
    <h2>Random deck checks</h2>
    <div class="one-line-form">
      <${Form}
        submit="Draw"
        disabled=${!round}
        onSubmit=${({ tables }) => api.post("/deck-checks", { tables: Number(tables) })}
      >
        <${Field}
          label="Tables to draw"
          name="tables"
          type="number"
          min="1"
          max="64"
          required
          defaultValue="1"
        />
      <//>
    </div>
    <small>From the latest round's open tables. The players are not told.</small>
    <ul class="list roster short-list">
      ${checks.toReversed().map(line)}
    </ul>
  </section>`;
}
