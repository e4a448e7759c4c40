// The call to a table, on the other pages where a player may be waiting for it.
import { get } from "../../../lib/api.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../../lib/html.js";
import { playerIn } from "../../../lib/tokens.js";
import { usePushedPages } from "../shared/pushed.js";
import { latestPublic } from "../shared/words.js";
import { RoundCall, seatingOf, useAlerts } from "./alerts.js";
import { useOwnEntropy } from "./own-entropy.js";

function Call({ own }) {
  useOwnEntropy(own);
  const alerts = useAlerts();
  const seating = own ? seatingOf(own) : null;
  useLayoutEffect(() => void (seating && alerts.ring()), [seating]);
  if (!seating) return null;
  const path = own.match ? `/matches/${own.match}` : `/tournaments/${own.tournament.id}/me`;
  return html`<${RoundCall} own=${own}>
    <a class="button" href=${path}>${own.match ? "Open my game" : "My page"}</a>
  <//>`;
}

/** On an event's public page, for a round that is published while it is open. */
export function CallOnEventPage({ event }) {
  const round = latestPublic(event);
  const playing = round?.status === "published" ? round.number : null;
  const [known] = useState(playing);
  const token = playerIn(event.id)?.token;
  const isNew = token && playing !== null && playing !== known;
  const load = useLoad(
    () => (isNew ? get(`/tournaments/${event.id}/me`, { token }) : null),
    [isNew, playing],
  );
  return html`<${Call} own=${load.data} />`;
}

/** Beside a game that is over, once its player has another table. `link` is its `tournament`. */
export function CallAfterGame({ link: { id, round, table } }) {
  const token = playerIn(id)?.token;
  const [own, setOwn] = useState(null);
  usePushedPages({ base: `/tournaments/${id}`, token }, token ? "/me" : null, setOwn);
  const isElsewhere = own?.opponent && (own.table.round !== round || own.table.table !== table);
  return html`<${Call} own=${isElsewhere ? own : null} />`;
}
