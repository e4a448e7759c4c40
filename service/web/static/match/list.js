import { get } from "../lib/api.js";
import { ago, momentText } from "../lib/format.js";
import { useLoad, useNow } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { Loaded } from "../ui/states.js";
import { loadGames } from "./data.js";
import { resultText, StatusBadge, tableText } from "./words.js";

const PAGE = 8;
const MOST = 200;
const REFRESH_MS = 10_000;

/** The newest of a listing route, kept fresh. Its child is a function that draws the rows. */
export function Listing({ name, query, token, empty, children: rows }) {
  const [limit, setLimit] = useState(PAGE);
  // Anyone can make a file, so an imported match is not shown among those that were played here.
  const imported = name === "matches" ? false : null;
  const load = useLoad(
    () => get(`/${name}`, { token, query: { ...query, imported, limit } }),
    [JSON.stringify(query), limit],
    REFRESH_MS,
  );
  const draw = (page) =>
    page[name].length === 0
      ? empty
      : html`<div>
          <ul class="list">
            ${rows(page[name])}
          </ul>
          ${
            page.next &&
            limit < MOST &&
            html`<button class="button small" onClick=${() => setLimit(limit * 3)}>
              Show more
            </button>`
          }
        </div>`;
  return html`<${Loaded} load=${load}>${draw}<//>`;
}

export const ListLink = ({ href, onClick, title, facts, children }) =>
  html`<li>
    <a class="list-link" href=${href} onClick=${onClick}
      ><b>${title}</b><small>${facts.filter(Boolean).join(" · ")}</small></a
    >
    ${children}
  </li>`;

export const linkTo = ({ id, status }) => `/matches/${id}${status === "finished" ? "/replay" : ""}`;

/**
 * Rows for match summaries or positions. `link` gives each one's address, `dated` adds its day, and
 * `badge` may give what stands in place of its status.
 */
export function MatchRows({ matches, link, dated, badge }) {
  const games = useLoad(loadGames, []).data?.games ?? [];
  const now = useNow(60_000);
  return matches.map((match) => {
    const { id, game, seats, tournament, result, status } = match;
    const facts = [
      games.find((known) => known.id === game)?.name,
      tournament && tableText(tournament),
      result && resultText(result, match),
      dated ? momentText(match.created_at) : !result && ago(match.created_at ?? match.at, now),
    ];
    const title = seats
      .map(({ name, taken }) => (taken === false ? "an empty seat" : name))
      .join(seats.length === 2 ? " vs " : ", ");
    return html`<${ListLink} key=${id} href=${link(match)} title=${title} facts=${facts}
      >${badge?.(match) || html`<${StatusBadge} status=${status} />`}<//
    >`;
  });
}
