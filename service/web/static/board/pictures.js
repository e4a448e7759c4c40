// Card pictures. One is asked for only when its card is drawn, so never for a card out of view.
// A link's host must not learn a hand either: unless the admin accepts that, links are loaded as
// spectators come to see their cards, and drawing a card loads nothing.
import { get, nullIfRefused } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { classes, html, useLayoutEffect, useState } from "../lib/html.js";

const NONE = { stored: {}, linked: {} };
/** A bot's moves come in bursts. */
const SETTLE_MS = 250;

const listings = new Map();
/** Every image asked for, by address. While one is held here, the browser does not ask again. */
const images = new Map();
const redraws = new Set();

function listing(game) {
  if (!listings.has(game)) {
    const asked = get(`/games/${game}/pictures`).catch(nullIfRefused);
    listings.set(game, asked);
    asked.catch(() => listings.delete(game));
  }
  return listings.get(game);
}

function load(address) {
  if (images.has(address)) return;
  const image = new Image();
  image.referrerPolicy = "no-referrer";
  image.onload = () => redraws.forEach((redraw) => redraw());
  image.src = address;
  images.set(address, image);
}

const own = (addresses, card) => (Object.hasOwn(addresses, card) ? addresses[card] : null);

/** A function from a definition's id to its loaded image, or to null while there is none. */
export function usePictures({ id, game, seq, viewer, revealed }) {
  const { stored, linked, link_scope: scope } = useLoad(() => listing(game), [game]).data ?? NONE;
  const [, setRound] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setRound((round) => round + 1);
    redraws.add(redraw);
    return () => redraws.delete(redraw);
  }, []);

  const guardsSecrets = scope === "public" && viewer !== "public" && !revealed;
  useLayoutEffect(() => {
    if (!guardsSecrets || !id) return undefined;
    const timer = setTimeout(async () => {
      // Without a token, this is what a spectator has seen.
      const { cards } = await get(`/matches/${id}/cards`).catch(() => ({ cards: [] }));
      for (const card of cards) if (own(linked, card.id)) load(linked[card.id]);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [guardsSecrets, id, seq]);

  return (card) => {
    const [here, link] = [own(stored, card), own(linked, card)];
    if (here || (link && !guardsSecrets)) load(here ?? link);
    const image = images.get(here ?? link);
    return image?.complete && image.naturalWidth > 0 ? image : null;
  };
}

/** The card's words are beside it as text. A `landscape` card that was scanned upright is turned. */
export function Picture({ image, landscape, class: look }) {
  const isTurned = landscape && image.naturalHeight > image.naturalWidth;
  return html`<span
    class=${classes("picture", look, landscape && "is-wide", isTurned && "is-turned")}
  >
    <img referrerpolicy="no-referrer" src=${image.src} alt="" draggable=${false} />
  </span>`;
}
