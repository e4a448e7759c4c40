// Who sits where in a new match. A seat's `who` is "me", "invite" or a bot's name.
import { words } from "../lib/format.js";
import { html } from "../lib/html.js";
import { Select } from "../ui/forms.js";

export const isReferee = (mode, seat) => mode.sides === "party" && seat === 0;

export function seatLabel(mode, seat) {
  if (mode.sides === "party") return seat === 0 ? "Moderator" : `Player ${seat}`;
  return `Seat ${seat + 1}${mode.sides === "pairs" ? `, team ${"AB"[seat % 2]}` : ""}`;
}

/** The best opponent; a referee should not play to win. */
export function usualBot(bots, mode, seat) {
  const wanted = isReferee(mode, seat) ? ["greedy"] : ["search", "greedy"];
  return wanted.find((bot) => bots.includes(bot)) ?? bots[0];
}

/** Taking a seat swaps places with whoever had it. */
export const withWho = (whos, seat, who) =>
  whos.map((old, other) =>
    other === seat ? who : who === "me" && old === "me" ? whos[seat] : old,
  );

export const WhoSelect = ({ bots, ...rest }) =>
  html`<${Select}
    options=${[
      ["me", "You"],
      ["invite", "A friend, by link"],
      ...bots.map((bot) => [bot, `${words(bot)} bot`]),
    ]}
    ...${rest}
  />`;

/** The seats as the API takes them. Several bots get numbers, so that the log tells them apart. */
export function seatRequests(whos, mode, ownName) {
  return whos.map((who, seat) => {
    if (who === "me") return { name: ownName.trim() || "Guest" };
    if (who === "invite") return { invite: true };
    if (isReferee(mode, seat)) return { bot: who, name: seatLabel(mode, seat) };
    const twins = [...whos.keys()].filter(
      (other) => whos[other] === who && !isReferee(mode, other),
    );
    return {
      bot: who,
      name: `${words(who)} bot${twins.length > 1 ? ` ${twins.indexOf(seat) + 1}` : ""}`,
    };
  });
}
