// Reading a match: what Table, Replay and the judge's desk share.
import { get, getAll } from "../lib/api.js";
import { useLoad, useStream } from "../lib/hooks.js";
import { useRef, useState } from "../lib/html.js";
import { signInAsMember } from "../lib/members.js";
import { forget, handIn, seatIn, staff } from "../lib/tokens.js";
import { toast } from "../ui/toast.js";
import { isCancel } from "./turns.js";

let games;
let loadedGames = [];

/** `GET /games`, asked once a page. */
export function loadGames() {
  games ??= get("/games").catch((problem) => {
    games = undefined;
    throw problem;
  });
  return games.then((answer) => {
    loadedGames = answer.games;
    return answer;
  });
}

/** A game's entry in `GET /games`, once `loadGames` has answered. */
export const loadedGame = (id) => loadedGames.find((game) => game.id === id);

/** The match, and the holder of this browser's best token for it: a seat, a player, or staff. */
export async function openMatch(id) {
  let holder = seatIn(id) ?? staff();
  const read = () =>
    get(`/matches/${id}`, { token: holder?.token }).catch(async (problem) => {
      if (problem.status !== 401 || !holder) throw problem;
      forget(holder);
      holder = null;
      // First, since the match may be gone altogether.
      const watched = await read();
      toast("Your link no longer works, so you are watching. Ask a judge for a new one.", "bad");
      return watched;
    });
  let position = await read();
  if (position.tournament) await signInAsMember(position.tournament.id);
  const player = position.tournament && handIn(position.tournament.id);
  if (
    holder?.role !== "seat" &&
    position.seats.some((seat) => player && seat.player === player.id)
  ) {
    holder = player;
    position = await read();
  }
  const game = (await loadGames()).games.find((known) => known.id === position.game);
  return { position, holder, game };
}

export const seatOf = ({ viewer }) => (/^\d+$/.test(viewer) ? Number(viewer) : null);

const MOST_RECENT = 250;

/**
 * The present `position`; the `previous` table, from before the viewer's own latest move; and the
 * `recent` positions as they came.
 */
export function useLivePosition(first, token, view) {
  const [live, setLive] = useState({ position: first, recent: [] });
  const advance = (next, isFromStream) =>
    setLive((last) => {
      const { position, previous } = last;
      const isRepeat = next.hash === position.hash && next.viewer === position.viewer;
      if (isRepeat || (!isFromStream && next.seq < position.seq)) return last;
      if (next.viewer !== position.viewer) return { position: next, recent: [] };
      const isNewStretch = seatOf(position) === null || position.decision || !previous;
      const recent = [...last.recent.filter(({ seq }) => seq < next.seq), next].slice(-MOST_RECENT);
      return { position: next, previous: isNewStretch ? position.table : previous, recent };
    });
  // The answer to a move may overtake the stream, which then brings older positions.
  const answered = useRef(0);
  const connection = useStream(
    `/matches/${first.id}/stream`,
    { token, query: { as: view } },
    (next) => {
      if (next.seq < answered.current) return;
      answered.current = 0;
      advance(next, true);
    },
  );
  function accept(next) {
    answered.current = next.seq;
    advance(next, false);
  }
  return { ...live, connection, accept };
}

const isRewind = ({ type }) => type === "rewound";
/** Any rewind but a cancel may go onto an abandoned line, which changes events before its target. */
const lastUnchanged = (rewind) => (isCancel(rewind) ? (rewind.rewound_to ?? rewind.data.to) : 0);

/** Reads a view's "events" or "frames" up to `seq`: what is new, and what a rewind has undone. */
export function useStoryReader(kind, id, token) {
  const known = useRef({});
  return async (viewer, seq) => {
    const read = (after) =>
      getAll(`/matches/${id}/${kind}`, kind, {
        token,
        cursor: "after",
        query: { after, as: viewer },
      });
    const old = known.current[viewer] ?? [];
    if (old.length >= seq) return old;
    const fresh = await read(old.length);
    const kept = Math.min(old.length, ...fresh.filter(isRewind).map(lastUnchanged));
    const rest = kept < old.length ? await read(kept) : fresh;
    return (known.current[viewer] = [...old.slice(0, kept), ...rest]);
  };
}

export function useLog({ id, seq, viewer }, token) {
  const read = useStoryReader("events", id, token);
  // One read at a time: were each of a bot's moves to begin another, none would get to be shown.
  const asked = useRef({}).current;
  if (!asked.isReading) asked.seq = seq;
  async function load() {
    asked.isReading = true;
    try {
      return await read(viewer, asked.seq);
    } finally {
      asked.isReading = false;
    }
  }
  return useLoad(load, [asked.seq, viewer]).data ?? [];
}

async function loadCards(id, viewer, token) {
  const { cards } = await get(`/matches/${id}/cards`, { token, query: { as: viewer } });
  return Object.fromEntries(cards.map((card) => [card.id, card]));
}

/** A `useLoad` of `{viewer, frames, cards}`: all that it takes to draw any moment of a match. */
export function useFrames({ id, seq }, viewer, token) {
  const read = useStoryReader("frames", id, token);
  return useLoad(async () => {
    const [frames, cards] = await Promise.all([read(viewer, seq), loadCards(id, viewer, token)]);
    return { viewer, frames, cards };
  }, [seq, viewer]);
}

/** `cards` by id, fetched again (`isLoading`) whenever the table shows a new design. */
export function useCards({ id, viewer, table }, token) {
  const known = useRef({});
  const named = Array.from(
    JSON.stringify(table).matchAll(/"card":("(?:[^"\\]|\\.)*")/g),
    ([, key]) => JSON.parse(key),
  );
  const missing = [...new Set(named)]
    .filter((key) => !(key in known.current))
    .sort()
    .join();
  const { data: fetched } = useLoad(async () => {
    if (missing) known.current = { ...known.current, ...(await loadCards(id, viewer, token)) };
    return missing;
  }, [id, viewer, missing]);
  return { cards: known.current, isLoading: missing !== "" && missing !== fetched };
}
