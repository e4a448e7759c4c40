// What the bar says while a fair deal waits for entropy.
import { clockText, listText } from "../../lib/format.js";
import { useNow } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { seatOf } from "../../match/data.js";

export function shufflingTitle(position) {
  const others = position.deal.awaited.filter((seat) => seat !== seatOf(position));
  const names = others.map((seat) => position.seats[seat].name);
  return names.length ? `Shuffling: waiting for ${listText(names)}` : "Shuffling";
}

export function ShufflingNote({ deal: { grace_ends_at: endsAt } }) {
  const leftMs = Date.parse(endsAt) - useNow();
  if (endsAt === null) return "This game waits for another at the table.";
  const when = leftMs > 0 ? `in ${clockText(leftMs)} at most` : "in a moment";
  return html`Each player's device adds to the shuffle.${" "}
    <span aria-live="off">The deal comes ${when}.</span>`;
}
