// One league, as this browser's key may read it. It changes seldom, so pages ask now and then.
import { download, get, post, request } from "../../lib/api.js";
import { listText } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { createContext, html, useContext, useState } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { useDialogHost } from "../../ui/dialog.js";
import { Shell } from "../../ui/shell.js";
import { Loaded } from "../../ui/states.js";
import { ordinal } from "../tournaments/shared/words.js";

const REFRESH_MS = 15_000;
const PLACES_NAMED = 8;
const LeagueContext = createContext();

/** `{league, api, version, open}` */
export const useLeague = () => useContext(LeagueContext);

/** A route of this league as `useLoad` gives it, read again after any change. */
export function useLeagueRoute(path, options) {
  const { league, api, version } = useLeague();
  const inputs = [path, JSON.stringify(options), league.seq, version];
  return useLoad(() => api.get(path, options), inputs, options?.isLive && REFRESH_MS);
}

function leagueApi(id, token, onWrite) {
  const base = `/leagues/${id}`;
  const preview = (path, body, query) =>
    request("POST", base + path, { token, body, query: { ...query, preview: true } });
  return {
    base,
    token,
    get: (path, options) => get(base + path, { token, ...options }),
    preview,
    post: (path, body, options) => post(base + path, body, { token, ...options }).finally(onWrite),
    /** `path` is whole, so it may be an event's. */
    send: (method, path, body) => request(method, path, { token, body }).finally(onWrite),
    download: (path, name, query) => download(base + path, name, { token, query }),
  };
}

async function readLeague(id) {
  const token = staff()?.token;
  try {
    const league = await get(`/leagues/${id}`, { token });
    return { league, token: league.is_judge ? token : undefined };
  } catch (problem) {
    if (problem.status !== 401) throw problem;
    return { league: await get(`/leagues/${id}`) };
  }
}

/** Gives `useLeague` to `Page`. */
export function WithLeague({ id, Page, ...props }) {
  const [version, setVersion] = useState(0);
  const { open, dialog } = useDialogHost();
  const load = useLoad(() => readLeague(id), [id, version], REFRESH_MS);
  if (!load.data) return html`<${Shell}><${Loaded} load=${load} /><//>`;
  const { league, token } = load.data;
  const api = leagueApi(id, token, () => setVersion((last) => last + 1));
  return html`<${LeagueContext.Provider} value=${{ league, api, version, open }}>
    <${Page} ...${props} />
    ${dialog}
  <//>`;
}

export const signed = (points) => (points > 0 ? `+${points}` : `−${-points}`);
export const dateText = (at) => new Date(at).toLocaleDateString([], { dateStyle: "medium" });

export function scoringText({ points, best_events: best }) {
  const places = points.places.map((worth, at) => `${worth} for ${ordinal(at + 1)}`);
  const parts = [
    points.attend > 0 && `${points.attend} for playing`,
    points.match_win > 0 && `${points.match_win} a match win`,
    points.match_draw > 0 && `${points.match_draw} a draw`,
    ...places.slice(0, PLACES_NAMED),
    places.length > PLACES_NAMED && `more down to ${ordinal(places.length)}`,
  ].filter(Boolean);
  const counted = best
    ? `Each member's best ${best === 1 ? "event counts" : `${best} events count`}.`
    : "Every event counts.";
  return `Points: ${parts.length > 0 ? listText(parts) : "none"}. ${counted}`;
}
