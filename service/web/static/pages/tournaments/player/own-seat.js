import { count } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { isDrafting } from "../shared/cuts.js";
import { useEvent } from "../shared/live.js";
import { Name } from "../shared/parts.js";
import { missedText } from "../shared/words.js";

/** Where to sit for the draft. Once its first round is out, the table matters more. */
export function OwnPod({ own: { pod } }) {
  const { event, api } = useEvent();
  if (!pod || !event.pods) return null;
  if (!isDrafting(event)) {
    return html`<p class="muted"><a href="${api.base}/pods">You play in pod ${pod.pod}</a></p>`;
  }
  return html`<section class="panel stack own-table" aria-label="My draft seat">
    <div class="own-seat">
      <div>
        <p class="eyebrow">Draft before round ${event.pods.first_round}</p>
        <h2>Pod ${pod.pod}, seat ${pod.seat}</h2>
      </div>
    </div>
    ${
      pod.left &&
      html`<p>
        <strong><${Name}>${pod.left}<//></strong> sits on your left, and${" "}
        <strong><${Name}>${pod.right}<//></strong> on your right.
      </p>`
    }
    <a href="${api.base}/pods">All the seats</a>
  </section>`;
}

/** What holds for this player alone, and explains points that no table gave. */
export function OwnTerms({ player }) {
  const terms = [
    player.fixed_table && `Your fixed table is ${player.fixed_table}`,
    player.byes > 0 && count(player.byes, "earned bye"),
    player.missed_rounds > 0 && missedText(player),
  ].filter(Boolean);
  return terms.length > 0 && html`<p class="muted">${terms.join(" · ")}</p>`;
}
