// Moving through a match's frames: what the replay page and the embedded replay share.
import { Cited } from "../../learn/rules.js";
import { html, useMemo, useState } from "../../lib/html.js";
import { eventText, resultText } from "../../match/words.js";
import { linesOf, turnStarts } from "./lines.js";
import { NextNote, NotesHere, readingMs } from "./notes.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";

export const asked = new URLSearchParams(location.search);

/** The viewpoint of the address, if it is among `options`; else the one that sees the most. */
export function firstViewpoint(position, options) {
  if (options.some(([value]) => value === asked.get("as"))) return asked.get("as");
  return position.revealed && position.viewer === "public" ? "all" : position.viewer;
}

/** The event of the address, or else the deal: a match by invite begins with empty seats. */
function firstSeq(frames) {
  const dealt = frames.find(({ table }) => table.phase !== "undealt") ?? frames[0];
  return Math.min(frames.length, Math.max(1, parseInt(asked.get("at")) || dealt.seq));
}

/** With `skips`, the `stops` that stepping lands on leave out abandoned lines. */
export function useStepping(frames, skips) {
  const [wanted, setSeq] = useState(() => firstSeq(frames));
  const { kept, branches } = useMemo(() => linesOf(frames), [frames]);
  const stops = useMemo(
    () => frames.filter((frame) => !skips || kept.has(frame.seq)),
    [frames, skips],
  );
  const turns = useMemo(() => turnStarts(stops), [stops]);
  const seq = Math.min(wanted, frames.length);
  return { frames, frame: frames[seq - 1], seq, setSeq, branches, stops, turns };
}

function Caption({ frame, position, branches, total }) {
  const branch = branches.find(({ first, last }) => first <= frame.seq && frame.seq <= last);
  return html`<p class="caption" role="status">
    <b>Event ${frame.seq} of ${total}</b>
    ${branch && html`<span class="badge warn">Abandoned at event ${branch.ruling.seq}</span>`}
    ${frame.abandoned && !branch && html`<span class="badge">Cancelled</span>`}
    ${frame.type === "edited" && html`<span class="badge warn">Made by hand</span>`}
    ${frame.result && html`<span class="badge info">${resultText(frame.result, position)}</span>`}
    <${Cited} text=${eventText(frame, position.seats)} />
  </p>`;
}

/** The caption, the timeline, the playback and the notes of the moment. `isHeld` stops autoplay. */
export function Dock({ stepping, position, game, notes, isHeld }) {
  const { frames, frame, seq, setSeq, branches, stops, turns } = stepping;
  const { seats } = position;
  const here = notes.filter((note) => note.seq === seq);
  return html`<section class="dock replay-dock" aria-label="Playback">
    <${NotesHere} key=${seq} notes=${here} />
    <${Caption} frame=${frame} position=${position} branches=${branches} total=${frames.length} />
    <${Timeline}
      ...${{ frames, seats, branches, turns, notes, seq }}
      counter=${game.score_counter}
      onSeq=${setSeq}
    >
      <${NextNote} notes=${notes} seq=${seq} onSeq=${setSeq} />
    <//>
    <${Playback} ...${{ seq, setSeq, stops, turns, isHeld }} lingerMs=${readingMs(here)} />
  </section>`;
}
