import { get } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { makesEvents, memberOf } from "../../lib/tokens.js";
import { Listing, ListLink } from "../../match/list.js";
import { Icon } from "../../ui/icon.js";

const leagueRow = ({ id, name, members, events }) =>
  html`<${ListLink}
    key=${id}
    href="/leagues/${id}"
    title=${name}
    facts=${[count(members, "member"), `${count(events, "event")} played`]}
  >
    ${memberOf(id) && html`<a class="button small" href="/leagues/${id}/me">My page</a>`}
  <//>`;

/** Not shown on a server without leagues, except to those who can make one. */
export function Leagues({ holder }) {
  const { data } = useLoad(() => get("/leagues", { query: { limit: 1 } }), []);
  if (!makesEvents(holder) && !data?.leagues.length) return null;
  const empty = html`<p class="muted">A season of events, with members and one table.</p>`;
  return html`<section class="panel stack tight">
    <div class="row spread">
      <h2>Leagues</h2>
      ${
        makesEvents(holder) &&
        html`<a class="button" href="/leagues/new"><${Icon} name="plus" />New league</a>`
      }
    </div>
    <${Listing} name="leagues" empty=${empty}>${(leagues) => leagues.map(leagueRow)}<//>
  </section>`;
}
