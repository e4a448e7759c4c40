// A card's picture where none was imported. Its words choose the subject, and its id the rest.
import { html } from "../../lib/html.js";
import { MOTIFS } from "./motifs.js";
import { subjectsOf } from "./subjects.js";

/** Each is 60 by 40, and is stretched to the card. */
const GROUNDS = [
  "M0 40V27l9-11 8 10 7-6 9 10 12-15 15 15v10z",
  "M0 40V28q14-10 30 0t30-3v15z",
  "M0 40V29q5-6 10 0 5-6 10 0 5-6 10 0 5-6 10 0 5-6 10 0 5-6 10 0v11z",
  "M0 40V30l4-14 4 13 4-9 4 13h27l4-11 3 8 5-17 5 17v10z",
  "M0 40V18h3v3h3v-3h3v12h8v3h26v-4h6V14l4-6 4 6v15h3v11z",
  "M30 40L0 28V14zM30 40L6 0h12zM30 40L42 0h12zM30 40l30-26v14z",
  "M0 0h60v12q-5 5-11-1-7 4-11-4-9 3-15-1-4 9-12 5-5 6-11 3zM0 40v-5h60v5z",
  "M0 0h20L0 26zM60 40H40l20-26z",
];
/** Behind the motif, in its own 24 units. */
const HALOS = [
  "M0 12a12 12 0 1024 0 12 12 0 10-24 0z",
  "M12-3l15 15-15 15-15-15z",
  "M1 27V10C1-4 23-4 23 10v17z",
  "M12-3l4 6 7-2-2 7 6 4-6 4 2 7-7-2-4 6-4-6-7 2 2-7-6-4 6-4-2-7 7 2z",
  "M5 0h14l7 12-7 12H5l-7-12z",
];
const TRIMS = ["#ffc93c", "#ff8a5c", "#6fdcc6", "#8fc2ff", "#ff9ecb", "#b9e265", "#cfa9ff"];
const HUES = 12;
const TILTS = [-9, 0, 0, 9];

/** A function that takes one of a list: the same series of choices for the same seed. */
function picker(seed) {
  let state = [...seed].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
    7,
  );
  return (list) => list[((state = Math.imul(state, 1103515245) + 12345) >>> 16) % list.length];
}

const designs = new Map();

/** What a card's picture is made of. */
export function designOf(seed, name, kind) {
  const key = [seed, name, kind].join("\n");
  if (!designs.has(key)) {
    const pick = picker(seed);
    designs.set(key, {
      ground: pick(GROUNDS),
      halo: pick(HALOS),
      trim: pick(TRIMS),
      hue: (pick([...Array(HUES).keys()]) * 360) / HUES,
      tilt: pick(TILTS),
      subjects: subjectsOf(name, kind, pick),
    });
  }
  return designs.get(key);
}

function drawMotif(motif, transform) {
  const [body, trim, lines] = MOTIFS[motif];
  return html`<g class="emblem-sign" transform=${transform}>
    <path d=${body} /><path class="emblem-trim" d=${trim} /><path class="emblem-lines" d=${lines} />
  </g>`;
}

/** `motif` takes the place of what the name calls for. */
export function Emblem({ seed, name = seed, kind = "", motif }) {
  const { ground, halo, trim, hue, tilt, subjects } = designOf(seed, name, kind);
  const [main, second] = motif ? [motif] : subjects;
  return html`<svg
    class="emblem"
    style=${{ "--trim": trim, "--sky": `hsl(${hue} 70% 52%)` }}
    data-motif=${main}
    aria-hidden="true"
  >
    <svg viewBox="0 0 60 40" preserveAspectRatio="none">
      <path class="emblem-ground" d=${ground} />
    </svg>
    <svg viewBox="-3 -3 30 30">
      <path class="emblem-halo" d=${halo} />
      ${drawMotif(main, `rotate(${tilt} 12 12)`)}
      ${second && drawMotif(second, "translate(-3.5 15) scale(0.46)")}
    </svg>
  </svg>`;
}
