import { count, listText } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field, Select } from "../../../ui/forms.js";
import { Notice } from "../../../ui/states.js";
import { usePlayers } from "../public/players.js";
import { isStillIn } from "../shared/cuts.js";
import { useEvent, useLive } from "../shared/live.js";
import { Name } from "../shared/parts.js";
import { isPublic, recordText } from "../shared/words.js";

const NAMES_SHOWN = 12;
const [BYE, SIT_OUT] = ["(bye)", "(out)"];

export function PairUnchecked({ absent, ...dialog }) {
  const names = absent.slice(0, NAMES_SHOWN).map(({ name }) => name);
  if (absent.length > NAMES_SHOWN) names.push(`${absent.length - NAMES_SHOWN} more`);
  return html`<${FormDialog}
    title="${count(absent.length, "player")} not checked in"
    submit="Pair without them"
    ...${dialog}
  >
    <p>${listText(names)} will be dropped. Checking in later brings a player back.</p>
  <//>`;
}

export function Unpair({ round, onClose }) {
  const { api } = useEvent();
  const tables = useLive(`/rounds/${round.number}`).data?.tables;
  const decided = tables?.filter(
    (table) =>
      table.b &&
      (table.status === "confirmed" || table.games.some(({ status }) => status === "finished")),
  );
  return html`<${FormDialog}
    title="Unpair round ${round.number}?"
    submit="Unpair"
    danger
    disabled=${!tables}
    onSubmit=${(body) => api.post(`/rounds/${round.number}/unpair`, body)}
    onClose=${onClose}
  >
    <p>
      Its tables are taken back, and you can pair it again.
      ${isPublic(round) && "Players have seen them, so tell the room."}
    </p>
    ${
      decided?.length > 0 &&
      html`<${Notice} tone="warn" icon="alert"
          >This throws away the results of ${count(decided.length, "table")}.<//
        >
        <${Field} label="Reason" name="reason" required maxlength="2000" />`
    }
  <//>`;
}

/** The tables that seat `player` against `against`. Those left over meet, or get a bye. */
function reseating(tables, player, against, isActive) {
  const moved = [player, against];
  const leftOver = tables
    .filter(({ a, b }) => moved.includes(a) || moved.includes(b))
    .flatMap(({ a, b }) => [a, b])
    .filter((id) => id !== null && !moved.includes(id) && isActive(id));
  const pairs = against === SIT_OUT ? [] : [{ a: player, b: against === BYE ? null : against }];
  if (leftOver.length > 0) pairs.push({ a: leftOver[0], b: leftOver[1] ?? null });
  return { tables: pairs, sit_out: against === SIT_OUT ? [player] : [] };
}

export function Reseat({ round, player: first = "", onClose }) {
  const { api } = useEvent();
  const { players } = usePlayers();
  const tables = useLive(`/rounds/${round.number}`).data?.tables;
  const [player, setPlayer] = useState(first);
  const [against, setAgainst] = useState("");
  const seats = new Map(
    tables?.flatMap((table) => [
      [table.a, table],
      [table.b, table],
    ]),
  );
  const names = new Map(players.filter(isStillIn).map(({ id, name }) => [id, name]));
  const isSwapOnly = round.stage === "bracket";
  const options = [...names].flatMap(([id, name]) => {
    const table = seats.get(id);
    if (table ? table.b && table.status === "confirmed" : isSwapOnly) return [];
    const seat = table?.b ? `table ${table.table}` : "bye";
    return [[id, `${name} (${table ? seat : "not seated"})`]];
  });
  const none = ["", "Choose…"];
  const alone = isSwapOnly
    ? []
    : [
        [BYE, "Nobody: a bye"],
        [SIT_OUT, "Nobody: sits the round out"],
      ];
  const isChosen = tables && player && against && player !== against;
  const plan = isChosen && reseating(tables, player, against, (id) => names.has(id));
  return html`<${FormDialog}
    title="Reseat round ${round.number}"
    submit="Reseat"
    disabled=${!plan}
    onSubmit=${() => api.put(`/rounds/${round.number}/tables`, plan)}
    onClose=${onClose}
  >
    <${Select} label="Seat" options=${[none, ...options]} value=${player} onValue=${setPlayer} />
    <${Select}
      label="Against"
      hint="Tables with a result stay as they are."
      options=${[none, ...alone, ...options.filter(([id]) => id !== player)]}
      value=${against}
      onValue=${setAgainst}
    />
    ${
      plan &&
      html`<${Notice}>
        ${plan.tables.map(
          ({ a, b }) => html`<p>${names.get(a)} ${b ? `plays ${names.get(b)}` : "gets a bye"}.</p>`,
        )}
        ${plan.sit_out.map((id) => html`<p>${names.get(id)} sits out.</p>`)}
      <//>`
    }
  <//>`;
}

export function MoreRounds({ onClose }) {
  const { event, api } = useEvent();
  const save = ({ rounds }) => api.patch("", { rounds: Number(rounds) });
  return html`<${FormDialog}
    title="Play more rounds"
    submit="Go on"
    onSubmit=${save}
    onClose=${onClose}
  >
    <${Field}
      label="Rounds in all"
      name="rounds"
      type="number"
      min=${event.round + 1}
      max="30"
      required
      defaultValue=${event.round + 1}
    />
  <//>`;
}

export function CutDialog({ show, onClose }) {
  const { event, api } = useEvent();
  const [size, setSize] = useState(Math.min(event.top_cut || 4, event.active_players));
  const contenders = (useLive("/standings").data?.standings ?? [])
    .filter(isStillIn)
    .sort((one, other) => one.points_rank - other.points_rank);
  const bestOf = event.top_cut_best_of ?? (event.scoring === "two_game" ? 3 : event.best_of);
  const minutes = (event.top_cut_minutes ?? event.round_minutes) || null;
  async function cut(typed) {
    const [games, length] = [Number(typed.bestOf), Number(typed.minutes) || null];
    await api.post("/cut", {
      size: Number(size),
      ...(games !== bestOf && { best_of: games }),
      ...(length !== minutes && { round_minutes: length }),
    });
    show("bracket");
  }
  return html`<${FormDialog}
    title="The top cut"
    submit="Make the cut"
    onSubmit=${cut}
    onClose=${onClose}
  >
    <${Field}
      label="Players"
      type="number"
      min="2"
      max=${event.active_players}
      required
      hint="Those who have dropped are passed over. You can cut again until the next round is paired."
      value=${size}
      onValue=${setSize}
    />
    <div class="columns settings-columns">
      <${Field}
        label="Best of"
        name="bestOf"
        type="number"
        min="1"
        max="9"
        required
        defaultValue=${bestOf}
      />
      <${Field}
        label="Minutes a round"
        name="minutes"
        type="number"
        min="0"
        step="any"
        placeholder="No timer"
        defaultValue=${minutes}
      />
    </div>
    <ol class="seed-list">
      ${contenders
        .slice(0, Number(size))
        .map((row) => html`<li><${Name}>${row.name}<//> <small>${recordText(row)}</small></li>`)}
    </ol>
  <//>`;
}
