// Giving, listing and rescinding a tournament's penalties. `base` is the tournament's API path.
import { get, post, request } from "../lib/api.js";
import { count } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { classes, html, useState } from "../lib/html.js";
import { FormDialog } from "../ui/dialog.js";
import { Checkbox, Choice, Field, Select } from "../ui/forms.js";
import { Notice, ProblemNotice } from "../ui/states.js";
import { toast } from "../ui/toast.js";
import { PENALTIES, penaltyText } from "./words.js";

const EFFECTS = {
  caution: "Said to the player, and not recorded against them.",
  warning: "Recorded, and nothing more.",
  game_loss: "At their open table, or else their next. On paper, count it in the score.",
  match_loss: "They forfeit their open table, or else their next.",
  dq: "They forfeit any open table, and leave the event.",
};
const UNDONE = {
  game_loss: "The game is given back, and online it goes on from where it was.",
  match_loss: "A table that it forfeited opens again, unless the next round has been published.",
  dq: "The player is back in, and a table that it forfeited opens again if its round is still on.",
};
const UNTIL_THE_REVEAL = "The player and staff read it. Once the event is revealed, anyone can.";

/** One of `players` is chosen in the form. `call` is the dispute that the penalty comes of. */
export function PenaltyDialog({ base, token, players, call, onChanged, onClose }) {
  const [player, setPlayer] = useState(players.length === 1 ? players[0].id : null);
  const [infractionId, setInfraction] = useState("");
  const [chosenKind, setKind] = useState(null);
  const [isForBoth, setForBoth] = useState(false);
  const load = useLoad(async () => {
    const [policy, listed] = await Promise.all([
      get(`${base}/policy`, { token, query: { player } }),
      player && get(`${base}/penalties`, { token, query: { player, cautions: true } }),
    ]);
    return { player, infractions: policy.infractions, earlier: listed?.penalties };
  }, [player]);
  const { infractions = [], earlier } = load.data ?? {};
  const isLoaded = player !== null && load.data?.player === player;
  const infraction = infractions.find(({ id }) => id === infractionId);
  const suggested = infraction?.suggested ?? infraction?.penalty;
  const kind = chosenKind ?? suggested ?? "warning";

  async function give({ reason, note }) {
    const body = {
      player,
      infraction: infractionId || null,
      // Left to the server, the suggestion fits each of two players, and a penalty given meanwhile.
      kind: kind === suggested ? null : kind,
      reason: reason.trim() || null,
      note: note.trim() || null,
      dispute: call?.id,
      match: call?.match,
      opponent_too: isForBoth,
    };
    const given = await post(`${base}/penalties`, body, { token });
    toast(
      `${PENALTIES[given.kind]} for ${given.name}${isForBoth ? ", and a penalty for the opponent" : ""}.`,
    );
    onChanged?.();
  }
  function chooseInfraction(id) {
    setInfraction(id);
    setKind(null);
  }
  const kinds = Object.entries(PENALTIES).map(([value, text]) => [
    value,
    value === suggested ? `${text} (suggested)` : text,
  ]);
  return html`<${FormDialog}
    title=${players.length === 1 ? `Penalty for ${players[0].name}` : "Give a penalty"}
    submit="Give the penalty"
    danger
    disabled=${!isLoaded}
    onSubmit=${give}
    onClose=${onClose}
  >
    ${
      players.length > 1 &&
      html`<${Choice}
        label="Player"
        options=${players.map(({ id, name }) => [id, name])}
        value=${player}
        onValue=${setPlayer}
      />`
    }
    <${ProblemNotice} problem=${load.problem} />
    ${isLoaded && html`<${PenaltyList} penalties=${earlier} empty="No earlier penalties." />`}
    <${Select}
      label="Infraction"
      options=${[["", "Something else"], ...infractions.map(({ id, name }) => [id, name])]}
      value=${infractionId}
      onValue=${chooseInfraction}
    />
    ${
      infraction &&
      suggested !== infraction.penalty &&
      html`<${Notice} tone="warn" icon="flag">
        After ${count(infraction.earlier_warnings, "warning")} for this, the policy makes it a game
        loss.
      <//>`
    }
    <div>
      <${Choice} label="Penalty" options=${kinds} value=${kind} onValue=${setKind} />
      <small>${EFFECTS[kind]}</small>
    </div>
    <${Checkbox} label="Their opponent gets it too" checked=${isForBoth} onValue=${setForBoth} />
    <${Field}
      label="Reason"
      name="reason"
      required=${!infraction}
      maxlength="2000"
      hint=${UNTIL_THE_REVEAL}
    />
    <${Field}
      label="Private note"
      name="note"
      maxlength="2000"
      hint="Optional. Only judges ever read it, and it can be erased."
    />
  <//>`;
}

function RescindDialog({ penalty, base, token, onChanged, onClose }) {
  async function rescind(body) {
    const path = `${base}/penalties/${penalty.id}/rescind`;
    const { rescission, fell_on: place } = await post(path, body, { token });
    if (!rescission.result_stands) toast("The penalty is rescinded.");
    else toast(`Rescinded. ${standsText(place)}`, "bad");
    onChanged();
  }
  return html`<${FormDialog}
    title="Rescind this penalty?"
    submit="Rescind the penalty"
    gone=${penalty.rescinded && "Another judge has rescinded this penalty."}
    onSubmit=${rescind}
    onClose=${onClose}
  >
    <p><b>${penalty.name}:</b> ${penaltyText(penalty)}.</p>
    <p>It stays on record as rescinded, and no longer counts. ${UNDONE[penalty.kind]}</p>
    <${Field} label="Reason" name="reason" required maxlength="2000" hint=${UNTIL_THE_REVEAL} />
  <//>`;
}

const standsText = (place) =>
  `The result${place ? ` of round ${place.round}, table ${place.table}` : ""} stands: correct it if it is wrong.`;

/** `path` is the note's own. */
export const EraseNote = ({ path, isErased, token, onChanged, onClose }) =>
  html`<${FormDialog}
    title="Erase this note?"
    submit="Erase the note"
    gone=${isErased && "This note has been erased already."}
    danger
    onSubmit=${() => request("DELETE", path, { token }).finally(onChanged)}
    onClose=${onClose}
  >
    <p>It is gone for good.</p>
  <//>`;

/** With `tools`, which is `{base, token, onChanged}`, each can be rescinded and lose its note. */
export function PenaltyList({ penalties, empty, showsName, tools }) {
  const [open, setOpen] = useState(null);
  const chosen = open && (penalties.find(({ id }) => id === open.penalty.id) ?? open.penalty);
  const opens = (Dialog, text, penalty) =>
    html`<button
      type="button"
      class="button small"
      aria-label="${text}: ${penaltyText(penalty)}, ${penalty.name}"
      onClick=${() => setOpen({ Dialog, penalty })}
    >
      ${text}
    </button>`;
  function row(penalty) {
    const { rescinded, rescission, cancelled, owed, reason, note, judge } = penalty;
    return html`<li key=${penalty.id}>
      <div class="grow">
        <b class=${classes(rescinded && "is-rescinded")}
          >${showsName && `${penalty.name}: `}${penaltyText(penalty)}</b
        >
        ${rescinded && html`<span class="badge">Rescinded</span>`}
        ${cancelled && !rescinded && html`<span class="badge">Cancelled by the opponent's</span>`}
        ${owed && html`<span class="badge warn">At the next table</span>`}
        <p>${reason} <small>${judge && `Given by ${judge}.`}</small></p>
        ${note && html`<p><span class="badge info">Private</span> ${note}</p>`}
        ${
          rescission &&
          html`<small
            >${rescission.judge}: ${rescission.reason ?? "the player is reinstated."}
            ${rescission.result_stands && standsText(penalty.fell_on)}</small
          >`
        }
      </div>
      <div class="row">
        ${tools && note && opens(EraseNote, "Erase the note", penalty)}
        ${tools && !rescinded && opens(RescindDialog, "Rescind", penalty)}
      </div>
    </li>`;
  }
  if (penalties.length === 0) return empty ? html`<p class="muted">${empty}</p>` : null;
  return html`<ul class="list penalties">
      ${penalties.map(row)}
    </ul>
    ${
      open &&
      html`<${open.Dialog}
        penalty=${chosen}
        isErased=${!chosen.note}
        path="${tools.base}/notes/${open.penalty.id}"
        ...${tools}
        onClose=${() => setOpen(null)}
      />`
    }`;
}
