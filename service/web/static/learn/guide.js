// A game's guide, and when its words apply.
import { get } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";

const guides = new Map();

function loadGuide(game) {
  if (!guides.has(game)) {
    const guide = get(`/games/${game}/guide`);
    guide.catch(() => guides.delete(game));
    guides.set(game, guide);
  }
  return guides.get(game);
}

/** A `useLoad` of the guide of the game with this id. It is fetched once a page. */
export const useGuide = (game) => useLoad(() => loadGuide(game), [game]);
