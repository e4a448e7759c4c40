// After a match is made or forked: keep what it handed out, and go to it.
import { remember } from "../lib/tokens.js";

const linksKey = (id) => `turnback.links.${id}`;

/** The links to hand to the other seats of a match that this browser made, by seat. */
export const linksFor = (id) => JSON.parse(localStorage.getItem(linksKey(id))) ?? [];

/** `ownSeat` is -1 for someone who only sets the table. */
export async function enterMatch({ id, seats }, ownSeat) {
  const links = seats.map(({ invite }) => invite && `/matches/${id}#invite=${invite}`);
  if (links.some(Boolean)) localStorage.setItem(linksKey(id), JSON.stringify(links));
  if (ownSeat >= 0) await remember(seats[ownSeat].token);
  location.assign(`/matches/${id}`);
}

/** The matches that this browser has handed out links to. */
export const matchesWithLinks = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(linksKey("")))
    .map((key) => key.slice(linksKey("").length));

export const forgetLinks = (id) => localStorage.removeItem(linksKey(id));
