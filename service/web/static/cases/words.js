// Calls, rulings and penalties in words, for the desk, the console and players' pages.
export const PENALTIES = {
  caution: "Caution",
  warning: "Warning",
  game_loss: "Game loss",
  match_loss: "Match loss",
  dq: "Disqualification",
};

/** The API path under which a dispute lives: its match's, or its tournament's. */
export const ownerPath = ({ match, tournament }) =>
  match ? `/matches/${match}` : `/tournaments/${tournament.id}`;
export const callPath = (call) => `${ownerPath(call)}/disputes/${call.id}`;

export const deskLink = ({ id, match, tournament }) =>
  `/judge?${match ? `match=${match}` : `tournament=${tournament.id}`}&dispute=${id}`;
export const fileLink = (call) => `${deskLink(call)}&view=file`;

export const waitingSince = (call) => call.appeal?.at ?? call.opened_at;

const OUTCOMES = { dismiss: "Dismissed", rewind: "Rewound", award: "Awarded", ruling: "Ruled" };
export const rulingText = ({ outcome, name }) => `${OUTCOMES[outcome]} by ${name}`;

export function penaltyText({ kind, round, infraction_name: infraction }) {
  const when = round > 0 ? ` in round ${round}` : "";
  return `${PENALTIES[kind]}${when}${infraction ? ` (${infraction})` : ""}`;
}
