// All that staff can do about one player.
import { PenaltyDialog, PenaltyList } from "../../../cases/penalties.js";
import { html } from "../../../lib/html.js";
import { DeckProblems, Unchecked } from "../../../ui/deck.js";
import { Dialog, FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { Loaded } from "../../../ui/states.js";
import { PlayerBadges } from "../public/players.js";
import { isStillIn } from "../shared/cuts.js";
import { ChangeDeck, DeckList } from "../shared/decks.js";
import { useEvent, useLive } from "../shared/live.js";
import { Action, Button, Confirm } from "../shared/parts.js";
import { askForNewLink, keepLinks } from "./links.js";
import { saveUniqueName } from "./namesakes.js";
import { TermsDialog } from "./terms-dialog.js";

function questions({ event, api }, { id, name }) {
  const path = `/players/${id}`;
  return {
    drop: {
      title: `Drop ${name}?`,
      text: "They are not paired again, and their results stand. An open table online or in a bracket is forfeited. You can reinstate them.",
      submit: "Drop",
      onSubmit: () => api.post(`${path}/drop`),
    },
    remove: {
      title: `Remove ${name}?`,
      text: "Their registration is taken back, as if they had never signed up.",
      submit: "Remove",
      onSubmit: () => api.remove(path),
    },
    erase: {
      title: `Erase the name of ${name}?`,
      text: "Their name, sign-in link, written deck list and judges' notes are erased from this event, its announcements and its games. Their results stay. This cannot be undone.",
      submit: "Erase",
      async onSubmit() {
        await api.post(`${path}/erase`);
        keepLinks(event, [{ id, link: null }]);
      },
    },
  };
}

export function PlayerDialog({ player: given, onClose }) {
  const context = useEvent();
  const { event, api, isOrganizer, mayRule, mayPair, open } = context;
  const player = useLive(`/players/${given.id}`).data ?? given;
  const penalties = useLive("/penalties", { player: given.id, cautions: true });
  const tools = mayRule && { base: api.base, token: api.token, onChanged: penalties.reload };
  const asks = (name, text) =>
    html`<${Button} onClick=${() => open(Confirm, { ...questions(context, player)[name], player })}
      >${text}<//
    >`;
  const opens = (Next, text) =>
    html`<${Button} onClick=${() => open(Next, { player })}>${text}<//>`;
  const reinstate = html`<${Action} run=${() => api.post(`/players/${player.id}/reinstate`)}
    >Reinstate<//
  >`;
  return html`<${Dialog} title=${player.name} onClose=${onClose}>
    <div class="row">
      ${isStillIn(player) && html`<span class="badge good">In the event</span>`}<${PlayerBadges}
        player=${player}
      />
    </div>
    <${PenaltyList} penalties=${penalties.data?.penalties ?? []} tools=${tools} />
    <div class="action-grid">
      ${mayRule && !player.bot && html`<${Button} onClick=${() => askForNewLink(context, player)}>New sign-in link<//>`}
      ${opens(DeckCheck, "Deck check")} ${mayRule && opens(Penalty, "Give a penalty")}
      ${player.dropped ? reinstate : asks("drop", "Drop")}
      ${mayPair && opens(Details, "Name and seed")}
      ${mayPair && opens(TermsDialog, "Byes and table")}
      ${isOrganizer && asks("erase", "Erase the name")}
      ${mayPair && event.round_list.length === 0 && asks("remove", "Remove")}
    </div>
  <//>`;
}

function Details({ player, onClose }) {
  const { api, open } = useEvent();
  const save = ({ name: typed, seed }) =>
    saveUniqueName(open, typed, (name) =>
      api.patch(`/players/${player.id}`, {
        ...(name !== player.name && { name, unique_name: true }),
        seed: seed === "" ? null : Number(seed),
      }),
    );
  return html`<${FormDialog} title="Name and seed" onSubmit=${save} onClose=${onClose}>
    <${Field} label="Name" name="name" required maxlength="100" defaultValue=${player.name} />
    <${Field}
      label="Seed"
      name="seed"
      type="number"
      min="0"
      defaultValue=${player.seed}
      hint="The lowest is the top seed. Leave it empty to draw by lot."
    />
  <//>`;
}

function Penalty({ player, onClose }) {
  const { base, token } = useEvent().api;
  return html`<${PenaltyDialog} ...${{ base, token, onClose }} players=${[player]} />`;
}

export function DeckCheck({ player: { id, name }, onClose }) {
  const { api, open } = useEvent();
  const load = useLive(`/players/${id}/deck`);
  const player = {
    id,
    name,
    deck: load.data?.deck,
    handed_in: Boolean(load.data?.cards ?? load.data?.deck_list),
  };
  const mark = (verdict) => () =>
    api.patch(`/players/${player.id}`, { deck_check: verdict }).then(onClose);
  function draw(check) {
    const { deck, problems } = check;
    return html`${deck && html`<strong>${deck}</strong>`}
      ${problems.length > 0 && html`<${DeckProblems} problems=${problems}>This list is no longer legal.<//>`}
      <${DeckList} ...${check} />
      <${Unchecked} ...${check} />`;
  }
  return html`<${Dialog} title="Deck check: ${player.name}" onClose=${onClose}>
    <${Loaded} load=${load}>${draw}<//>
    <div class="row end">
      <${Button} look="quiet" onClick=${() => open(ChangeDeck, { player })}>Change the deck<//>
      <${Action} look="danger" run=${mark("failed")}>Failed<//>
      <${Action} look="primary" run=${mark("passed")}>Passed<//>
    </div>
  <//>`;
}
