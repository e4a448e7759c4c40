// This device's part in a fair deal: keep the server's signed head, and only then send entropy.
import { get, post } from "../lib/api.js";
import { randomHex } from "../lib/browser.js";
import { useLoad } from "../lib/hooks.js";
import { held } from "../lib/tokens.js";
import { entropyKept, entropyKeptFor, keepEntropy, keepReceipt } from "../proof/kept.js";
import { seatOf } from "./data.js";

const receiptIn = ({ seq, hash, signed }) => ({ seq, hash, signed });

async function giveEntropy({ id, deal, tournament, seats }, seat, token) {
  const head = keepReceipt(await get(`/matches/${id}/receipt`, { token }));
  const at = deal.committed_seq;
  const { seq, hash } =
    head.seq === at ? head : await get(`/matches/${id}/receipt`, { token, query: { at } });
  // The server may have seen what was sent before, so another head must get other entropy.
  const record = entropyKeptFor(id, seat, { hash }) ?? {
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
  await send(id, record, token);
}

async function send(id, record, token) {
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
  // A page that was left too soon missed its receipt, which the same entropy gets again.
  const unanswered = entropyKept(position.id).filter(
    ({ seat, committed, receipt, refused }) =>
      committed && !receipt && !refused && tokens.has(seat) && !seats.includes(seat),
  );
  return Promise.all([
    ...seats.map((seat) => giveEntropy(position, seat, tokens.get(seat))),
    ...unanswered.map((record) => send(position.id, record, tokens.get(record.seat))),
  ]);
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
