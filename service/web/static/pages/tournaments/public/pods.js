// Who sits where in a draft: on the event's page, on paper and on a player's phone.
import { classes, html, useState } from "../../../lib/html.js";
import { playerIn } from "../../../lib/tokens.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { podRoundsText } from "../shared/cuts.js";
import { useEvent, useLive } from "../shared/live.js";
import { LinkButton, Name, Search } from "../shared/parts.js";
import { matcher } from "../shared/words.js";

export const NoPods = () =>
  html`<${Empty} icon="people" title="No pods are seated">
    They appear here once staff seat a draft.
  <//>`;

export const PodGrid = ({ pods, own }) =>
  html`<div class="pods">
    ${pods.map(
      ({ pod, seats }) =>
        html`<section class="pod" key=${pod} aria-label="Pod ${pod}">
          <h2>Pod ${pod}</h2>
          <ol>
            ${seats.map(
              ({ seat, player, name, left }) =>
                html`<li class=${classes(player === own && "is-own")}>
                  <span class="table-number"
                    ><span class="visually-hidden">Seat </span>${seat}</span
                  >
                  <${Name}>${name}<//>${left && html`<span class="badge">Left</span>`}
                </li>`,
            )}
          </ol>
        </section>`,
    )}
  </div>`;

export function Pods() {
  const { event, api, isJudge } = useEvent();
  const load = useLive("/pods");
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  function draw(seating) {
    if (seating.pods.length === 0) return html`<${NoPods} />`;
    const found = seating.pods.filter(({ seats }) => seats.some(({ name }) => matches(name)));
    return html`<p class="muted">
        Players meet only their own pod ${podRoundsText(seating)}. Seats go clockwise.
      </p>
      ${found.length === 0 && html`<p>Nobody by that name. Try part of it.</p>`}
      <${PodGrid} pods=${found} own=${playerIn(event.id)?.id} />`;
  }
  return html`<section class="panel stack" aria-label="Pods">
    <div class="toolbar">
      <${Search} label="Find a name" value=${search} onValue=${setSearch} />
      ${isJudge && html`<${LinkButton} icon="print" href="${api.base}/print/pods">Print<//>`}
    </div>
    <${Loaded} load=${load}>${draw}<//>
  </section>`;
}
