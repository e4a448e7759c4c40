// The tokens that this browser holds. A kind is "staff", "seat", "player" or "member"; a scope is
// their match, tournament or league. Each tab remembers which of several it uses.
import { get } from "./api.js";

const prefixOf = (kind, scope) => `turnback.token.${kind}.${kind === "staff" ? "" : scope}.`;
const kindOf = ({ role }) => (["seat", "player", "member"].includes(role) ? role : "staff");
const placeOf = (holder) => prefixOf(kindOf(holder), holder.scope);

/** Holders `{token, role, id, scope, name}`, newest first. Without a scope, those of any. */
export function held(kind, scope) {
  const prefix = scope ? prefixOf(kind, scope) : `turnback.token.${kind}.`;
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function chooseForTab(holder) {
  sessionStorage.setItem(placeOf(holder), holder.id);
}

/** This tab's holder. One of several that the tab has not chosen is used only with `orNewest`. */
function current(kind, scope, orNewest = true) {
  const holders = held(kind, scope);
  const chosen = sessionStorage.getItem(prefixOf(kind, scope));
  const usual = orNewest || holders.length === 1 ? holders[0] : null;
  const holder = holders.find(({ id }) => id === chosen) ?? usual ?? null;
  if (holder) chooseForTab(holder);
  return holder;
}

export const staff = () => current("staff");
/** These two open a hand, so among several they make no guess. */
export const seatIn = (matchId) => current("seat", matchId, false);
export const handIn = (tournamentId) => current("player", tournamentId, false);
export const playerIn = (tournamentId) => current("player", tournamentId);
export const memberOf = (leagueId) => current("member", leagueId);

export const organizes = (holder) => ["admin", "organizer"].includes(holder?.role);
/** The second organizer of one event makes no others. */
export const makesEvents = (holder) => organizes(holder) && !holder.scope;
export const hearsAppeals = (holder) => organizes(holder) || holder?.role === "head_judge";
export const judges = (holder) => hearsAppeals(holder) || holder?.role === "judge";
export const keepsScore = (holder) => organizes(holder) || holder?.role === "scorekeeper";

export function keep(holder) {
  localStorage.setItem(placeOf(holder) + holder.id, JSON.stringify(holder));
}

/** Asks the server what a token is, keeps it, and makes it this tab's. Throws for a bad one. */
export async function remember(token) {
  const { role, id, scope, name } = await get("/whoami", { token });
  const holder = { token, role, id, scope, name, savedAt: Date.now() };
  keep(holder);
  chooseForTab(holder);
  return holder;
}

export function forget(holder) {
  localStorage.removeItem(placeOf(holder) + holder.id);
}

const linkKey = (name) => `turnback.link.${location.pathname}.${name}`;

/** A secret from the link's fragment. It leaves the address bar, and outlasts a reload. */
export function linkSecret(name) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (fragment.has(name)) {
    sessionStorage.setItem(linkKey(name), fragment.get(name));
    fragment.delete(name);
    const rest = String(fragment) && `#${fragment}`;
    history.replaceState(null, "", location.pathname + location.search + rest);
  }
  return sessionStorage.getItem(linkKey(name));
}

export function dropLinkSecret(name) {
  sessionStorage.removeItem(linkKey(name));
}

/** Keeps the token of the link that opened this page, if it had one. */
export async function adoptLinkToken() {
  const token = linkSecret("token");
  if (!token) return;
  try {
    await remember(token);
    dropLinkSecret("token");
  } catch (problem) {
    if (!problem.isPassing) dropLinkSecret("token");
    throw problem;
  }
}
