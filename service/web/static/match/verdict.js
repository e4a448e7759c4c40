// Gathering what the check needs: from this browser, and from the server.
import { get, nullIfRefused, send } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { judges } from "../lib/tokens.js";
import { readLogs } from "../proof/files.js";
import { evidenceFor, keepReceipt, noteKey, trustBeside } from "../proof/kept.js";
import { checkSoFar } from "../proof/so-far.js";
import { checkLog } from "../proof/verdict.js";
import { seatOf, useStoryReader } from "./data.js";

const NO_EVIDENCE = { receipts: [], entropy: [], otherDeals: [] };

const ownSeatOf = (position, holder) =>
  ["seat", "player", "member"].includes(holder?.role) ? seatOf(position) : null;

/** A move brings its own receipt. These cover the start, and an ending that came from elsewhere. */
export function useReceipts(position, holder) {
  const isSeated = ownSeatOf(position, holder) !== null;
  useLoad(async () => {
    if (!isSeated) return;
    const head = await get(`/matches/${position.id}/receipt`, { token: holder.token });
    // A commitment that is first seen after the game proves nothing about its seed.
    const isOver = ["finished", "void"].includes(position.status);
    keepReceipt(isOver ? { ...head, commitment: undefined } : head);
  }, [position.id, isSeated, position.status]);
}

/** A `useLoad` of the verdict on a position's match, or of null without a position. */
export function useVerdict(position, holder) {
  const readStory = useStoryReader("events", position?.id, holder?.token);
  return useLoad(
    () => position && check(position, holder, readStory),
    [position?.id, position?.seq, position?.revealed],
  );
}

async function check(position, holder, readStory) {
  const [path, token] = [`/matches/${position.id}`, holder?.token];
  const ownSeat = ownSeatOf(position, holder);
  // Read first, so that the server has stored all that it holds. A caster is kept behind that.
  let kept = holder?.role === "caster" ? NO_EVIDENCE : evidenceFor(position);
  const [{ keys }, head, told, audit] = await Promise.all([
    get("/signing-keys"),
    get(`${path}/receipt`, { token }),
    readStory(ownSeat === null ? "public" : String(ownSeat), position.seq),
    // Looks at an imported copy say nothing of the match as it was played.
    (ownSeat !== null || judges(holder)) &&
      !position.imported &&
      get(`${path}/audit`, { token }).catch(nullIfRefused),
  ]);
  const trust = trustBeside(keys);
  // Only now: a key that is first seen in this very check confirms nothing.
  if (head.signed) noteKey(head.signed.key);
  const page = { position, ownSeat, told, looks: audit?.looks ?? null };
  // Before the reveal a judge could have the export, but that would be a look.
  if (!position.revealed) return checkSoFar(head, kept, trust, page);
  const [log] = readLogs(await (await send("GET", `${path}/export`, { token })).text());
  // Receipts under this id still count, or a server could be rid of them by calling it a copy.
  if (log.header.origin && kept.receipts.length === 0)
    kept = evidenceFor({ id: log.header.origin });
  return checkLog(log, kept, trust, page);
}
