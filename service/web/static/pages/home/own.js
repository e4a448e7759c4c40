// The games and events that someone in this browser is still playing in.
import { get } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { chooseForTab, held, keep } from "../../lib/tokens.js";
import { linkTo, ListLink, MatchRows } from "../../match/list.js";
import { forgetLinks, matchesWithLinks } from "../../match/starting.js";
import { useSignedUp } from "../tournaments/player/signed-up.js";

const REFRESH_MS = 30_000;
const ASKED_AT_ONCE = 4;

const isOver = ({ status }) => ["finished", "void"].includes(status);
/** Until the reveal, a ruling or a correction can start a finished match or event again. */
const isOverForGood = (found) =>
  !found || found.status === "void" || (isOver(found) && (found.revealed || found.archived));
const inPlay = (kind, scope) => held(kind, scope).filter((holder) => !holder.isDone);
const scopesOf = (kind) => inPlay(kind).map(({ scope }) => scope);

/** Reads each scope's match or event. One that is over for good is not asked about again. */
async function unfinished(kind, route, scopes) {
  async function read(scope) {
    const found = await get(`/${route}/${scope}`).catch((problem) => {
      if (problem.status !== 404) throw problem;
    });
    if (isOverForGood(found))
      inPlay(kind, scope).forEach((holder) => keep({ ...holder, isDone: true }));
    if (!found || isOver(found)) forgetLinks(scope);
    return found && !isOver(found) ? [found] : [];
  }
  const [left, found] = [[...new Set(scopes)], []];
  while (left.length > 0)
    found.push(...(await Promise.all(left.splice(0, ASKED_AT_ONCE).map(read))));
  return found.flat();
}

const isOwnMove = ({ id, status, waiting_on: awaited }) =>
  status === "playing" && held("seat", id).some((holder) => awaited.includes(Number(holder.id)));

export function OwnGames() {
  const read = () => unfinished("seat", "matches", [...scopesOf("seat"), ...matchesWithLinks()]);
  const { data: matches } = useLoad(read, [], REFRESH_MS);
  if (!matches?.length) return null;
  const badge = (match) => isOwnMove(match) && html`<span class="badge info">Your move</span>`;
  return html`<section class="panel">
    <h2>Your games</h2>
    <ul class="list">
      <${MatchRows} matches=${matches} link=${linkTo} badge=${badge} />
    </ul>
  </section>`;
}

function Entries({ event: { id, name, status, round } }) {
  const { data: players = [] } = useSignedUp(id);
  return players.map(
    (player) =>
      html`<${ListLink}
        key=${player.id}
        href="/tournaments/${id}/me"
        onClick=${() => chooseForTab(player.holder)}
        title=${name}
        facts=${[player.name, status === "running" ? `round ${round}` : "not started yet"]}
      />`,
  );
}

export function OwnEvents() {
  const read = () => unfinished("player", "tournaments", scopesOf("player"));
  const { data: events } = useLoad(read, [], REFRESH_MS);
  if (!events?.length) return null;
  return html`<section class="panel own-events">
    <h2>Your events</h2>
    <ul class="list">
      ${events.map((event) => html`<${Entries} key=${event.id} event=${event} />`)}
    </ul>
  </section>`;
}
