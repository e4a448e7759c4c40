// This device's part in a fair deal: keep the server's signed head, and only then send entropy.
import { get, post } from "../lib/api.js";
import { randomHex } from "../lib/browser.js";
import { useLoad } from "../lib/hooks.js";
import { held } from "../lib/tokens.js";
import { keepReceipt } from "../proof/kept.js";
import { seatOf } from "./data.js";

const PREFIX = "turnback.entropy.";
/** About half a megabyte, of the five that a browser gives a site. */
const MOST_MATCHES = 500;

/**
 * What this device sent to a match, oldest first: `{seat, entropy, commitment}` and, for a fair
 * deal, `{table, committed, head, receipt, refused}`. `head` is the last event seen before sending.
 */
export const entropyKept = (id) => JSON.parse(localStorage.getItem(PREFIX + id)) ?? [];

const matchesKept = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** The other matches that this device sent entropy to, for the same player, round and game. */
export function otherDealsKept({ id, tournament, seats }) {
  const isSameGame = ({ table }) =>
    table &&
    ["id", "round", "game"].every((name) => table[name] === tournament?.[name]) &&
    seats.some(({ player }) => player === table.player);
  return matchesKept().filter((other) => other !== id && entropyKept(other).some(isSameGame));
}

function forgetOldest() {
  const matches = matchesKept();
  if (matches.length < MOST_MATCHES) return;
  const savedAt = new Map(matches.map((id) => [id, entropyKept(id).at(-1).savedAt]));
  const newestFirst = matches.sort((a, b) => savedAt.get(b) - savedAt.get(a));
  for (const id of newestFirst.slice(MOST_MATCHES - 1)) localStorage.removeItem(PREFIX + id);
}

const isFor = (seat, committed) => (record) =>
  record.seat === seat && record.committed?.hash === committed?.hash;

/** Two tabs may send for one seat. The record that got a receipt is the one to keep. */
export function keepEntropy(id, record) {
  const kept = entropyKept(id);
  const rival = kept.find(isFor(record.seat, record.committed));
  if (rival?.receipt) return;
  if (kept.length === 0) forgetOldest();
  const records = [...kept.filter((each) => each !== rival), { ...record, savedAt: Date.now() }];
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(records));
  } catch {
    // With a full store nothing can be checked later, but the entropy still shuffles the deck.
  }
}

const receiptIn = ({ seq, hash, signed }) => ({ seq, hash, signed });

async function giveEntropy({ id, deal, tournament, seats }, seat, token) {
  const head = keepReceipt(await get(`/matches/${id}/receipt`, { token }));
  const at = deal.committed_seq;
  const { seq, hash } =
    head.seq === at ? head : await get(`/matches/${id}/receipt`, { token, query: { at } });
  // The server may have seen what was sent before, so another head must get other entropy.
  const record = entropyKept(id).find(isFor(seat, { hash })) ?? {
    seat,
    entropy: randomHex(32),
    commitment: head.commitment,
    table: tournament && { ...tournament, player: seats[seat].player },
    committed: { seq, hash },
    head: receiptIn(head),
    receipt: null,
    refused: null,
  };
  keepEntropy(id, record);
  try {
    const body = { entropy: record.entropy };
    const answer = await post(`/matches/${id}/ready`, body, { token });
    keepEntropy(id, { ...record, receipt: receiptIn(keepReceipt(answer)), refused: null });
  } catch (problem) {
    if (problem.isPassing) throw problem;
    keepEntropy(id, { ...record, refused: problem.code });
  }
}

/** For the viewer's seat, and for any other that this browser holds and may have no tab for. */
function giveWhatIsAwaited(position, token) {
  const tokens = new Map(held("seat", position.id).map((holder) => [+holder.id, holder.token]));
  if (seatOf(position) !== null) tokens.set(seatOf(position), token);
  const seats = position.deal?.awaited.filter((seat) => tokens.has(seat)) ?? [];
  return Promise.all(seats.map((seat) => giveEntropy(position, seat, tokens.get(seat))));
}

/** Sends entropy whenever this position begins to wait for it, and again after an outage. */
export function useEntropy(position, token) {
  useLoad(() => giveWhatIsAwaited(position, token), [position.id, Boolean(position.deal)]);
}

/** The same for a player's game that is not open yet, since the grace does not wait for a tap. */
export function useEntropyAhead(id, token) {
  useLoad(async () => {
    if (id && token) await giveWhatIsAwaited(await get(`/matches/${id}`, { token }), token);
  }, [id, token]);
}
