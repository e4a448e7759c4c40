// The league that an event is in.
import { get } from "../../../lib/api.js";
import { useLoad } from "../../../lib/hooks.js";
import { html } from "../../../lib/html.js";
import { memberOf } from "../../../lib/tokens.js";

/** A league as a token may read it. Undefined without one, and while it loads. */
export function useLeagueOf(id, token) {
  const { data } = useLoad(() => id && get(`/leagues/${id}`, { token }), [id, token]);
  return data?.id === id ? data : undefined;
}

/** For a member, it leads to their own page. */
export function LeagueLink({ id }) {
  const league = useLeagueOf(id);
  return league && html`<a href="/leagues/${id}${memberOf(id) ? "/me" : ""}">${league.name}</a>`;
}
