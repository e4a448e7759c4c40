// Who won and why, in words for one viewer.
import { listText } from "../lib/format.js";

/** As a game's own `endings`, for the reasons that every game has. */
const ENDINGS = {
  concession: { won: "{loser} conceded", unwon: "the game was conceded" },
  timeout: { won: "{loser's} clock ran out", unwon: "a clock ran out" },
  time: { unwon: "the round's time ran out" },
  tiebreak: {
    won: "time was called, and {winner} won the tie-break",
    unwon: "time was called, and the tie-break was level",
  },
  turn_limit: { unwon: "the last turn ended with no winner" },
  award: { won: "a judge awarded {winner} the game", unwon: "a judge ended the game" },
  forfeit: { won: "{loser} forfeited the table", unwon: "the table was forfeited" },
  game_loss: { won: "{loser} got a game-loss penalty", unwon: "game-loss penalties were given" },
};
/** With no winners these are a loss for all, and no draw. */
const LOST_BY_ALL = ["forfeit", "game_loss"];

/** Two bots of one kind may share a name. */
function nameOf(seats, seat) {
  const { name } = seats[seat];
  const hasNamesake = seats.some((other, at) => at !== seat && other.name === name);
  return hasNamesake ? `${name} in seat ${seat + 1}` : name;
}

function sideOf(members, seats, viewer, isParty) {
  if (isParty) return ["the party", "the party's"];
  if (members.includes(viewer))
    return members.length > 1 ? ["your side", "your side's"] : ["you", "your"];
  const names = listText(members.map((seat) => nameOf(seats, seat)));
  return [names, `${names}'s`];
}

function outcomeOf({ winners, reason }, seats, viewer, isParty) {
  if (winners.includes(viewer)) return "You win";
  // A party's seat 0 is its referee.
  const plays = viewer !== null && !(isParty && viewer === 0);
  if (plays && (isParty || winners.length > 0)) return "You lose";
  if (isParty) return winners.length > 0 ? "The party wins" : "The party loses";
  if (winners.length === 0) return LOST_BY_ALL.includes(reason) ? "Nobody wins" : "A draw";
  const [names] = sideOf(winners, seats, null, false);
  return `${names} ${winners.length > 1 ? "win" : "wins"}`;
}

/** `game` is its entry in `GET /games`, and `viewer` a seat, or null for anyone else. */
export function describeResult(result, { seats, mode }, game, viewer = null) {
  const { winners, reason } = result;
  const isParty = game?.modes.find(({ id }) => id === mode)?.sides === "party";
  const outcome = outcomeOf(result, seats, viewer, isParty);
  const kind = winners.length > 0 ? "won" : "unwon";
  const why = game?.endings[reason]?.[kind] ?? ENDINGS[reason]?.[kind];
  if (!why) return `${outcome} (${reason.replaceAll("_", " ")})`;
  const losers = [...seats.keys()].filter((seat) => !winners.includes(seat));
  const fill = (_, side, whose) =>
    sideOf(side === "winner" ? winners : losers, seats, viewer, isParty)[whose ? 1 : 0];
  return `${outcome}: ${why.replace(/\{(winner|loser)('s)?\}/g, fill)}`;
}

/** "Bo wins", for a viewer who has been told only that they lose. */
export const winnersText = (result, { seats }) => outcomeOf(result, seats, null, false);
