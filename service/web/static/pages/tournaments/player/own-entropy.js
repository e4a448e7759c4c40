import { playerIn } from "../../../lib/tokens.js";
import { useEntropyAhead } from "../../../match/entropy.js";

/** Adds to the shuffle of the player's present game. `own` is their page, or nothing. */
export function useOwnEntropy(own) {
  const match = own?.tournament.fair_deal ? own.match : null;
  useEntropyAhead(match, match && playerIn(own.tournament.id)?.token);
}
