import { absoluteUrl } from "../../lib/browser.js";
import { useTitle } from "../../lib/hooks.js";
import { html, useLayoutEffect, useMemo, useState } from "../../lib/html.js";
import { Clocks } from "../../match/clocks.js";
import { seatOf, useFrames, useLivePosition } from "../../match/data.js";
import { FairnessDialog } from "../../match/fairness.js";
import { MatchHeading, Viewpoint, viewpoints } from "../../match/heading.js";
import { Log } from "../../match/log.js";
import { Moment } from "../../match/moment.js";
import { eventText, matchTitle, resultText } from "../../match/words.js";
import { Dialog } from "../../ui/dialog.js";
import { Checkbox, CopyField } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Loaded, ProblemNotice } from "../../ui/states.js";
import { CallAfterGame } from "../tournaments/player/call-elsewhere.js";
import { ForkDialog } from "./fork.js";
import { linesOf, turnStarts } from "./lines.js";
import { Playback } from "./playback.js";
import { LogOrReview } from "./review.js";
import { Timeline } from "./timeline.js";

/** Browsers refuse a flood of changes to the address. */
const ADDRESS_PAUSE_MS = 250;
const asked = new URLSearchParams(location.search);

function firstViewpoint(position, holder) {
  const allowed = viewpoints(position, holder, seatOf(position)).map(([value]) => value);
  if (allowed.includes(asked.get("as"))) return asked.get("as");
  return position.revealed && position.viewer === "public" ? "all" : position.viewer;
}

export function Replay({ position: first, holder, game }) {
  const { position } = useLivePosition(first, holder?.token);
  const [view, setView] = useState(firstViewpoint(first, holder));
  const load = useFrames(position, view, holder?.token);
  useTitle(`Replay: ${matchTitle(position)}`);
  const viewpoint = html`<${Viewpoint}
      position=${position}
      holder=${holder}
      ownSeat=${seatOf(first)}
      value=${view}
      onValue=${setView}
    />
    <${ProblemNotice} problem=${load.problem} />`;
  return html`<${Loaded} load=${load}
    >${(story) => html`<${Viewer} ...${{ position, holder, game, story }}>${viewpoint}<//>`}<//
  >`;
}

function Branches({ branches, onSeq }) {
  return html`<h2 class="eyebrow">Abandoned lines</h2>
    <div class="branches">
      ${branches.map(
        ({ first, last, ruling }) =>
          html`<button class="button small" onClick=${() => onSeq(first)}>
            <${Icon} name="branch" /><span><b>Events ${first}–${last}.</b> ${ruling.text[0]}</span>
          </button>`,
      )}
    </div>`;
}

function Caption({ frame, seats, branches, total }) {
  const branch = branches.find(({ first, last }) => first <= frame.seq && frame.seq <= last);
  return html`<p class="caption" role="status">
    <b>Event ${frame.seq} of ${total}</b>
    ${branch && html`<span class="badge warn">Abandoned at event ${branch.ruling.seq}</span>`}
    ${frame.type === "edited" && html`<span class="badge warn">Made by hand</span>`}
    ${frame.result && html`<span class="badge info">${resultText(frame.result, seats)}</span>`}
    ${eventText(frame, seats)}
  </p>`;
}

function Viewer({ position, holder, game, story, children }) {
  const { frames, viewer } = story;
  const { id, seats, status } = position;
  const [wanted, setSeq] = useState(
    Math.min(frames.length, Math.max(1, parseInt(asked.get("at")) || 1)),
  );
  const [skips, setSkips] = useState(false);
  const [dialog, setDialog] = useState(null);
  const { kept, branches } = useMemo(() => linesOf(frames), [frames]);
  const stops = useMemo(
    () => frames.filter((frame) => !skips || kept.has(frame.seq)),
    [frames, skips],
  );
  const turns = useMemo(() => turnStarts(stops), [stops]);
  const seq = Math.min(wanted, frames.length);
  const frame = frames[seq - 1];
  const link = `/matches/${id}/replay?at=${seq}&as=${viewer}`;
  useLayoutEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", link), ADDRESS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [link]);

  const onClose = () => setDialog(null);
  const opens = (name, icon, text) =>
    html`<button class="button small" onClick=${() => setDialog(name)}>
      <${Icon} name=${icon} />${text}
    </button>`;
  const clocks = seats.map(({ name }, seat) => ({ name, clock_ms: frame.clock_ms[seat] }));
  return html`<${MatchHeading} position=${position} game=${game}>
      <${Clocks} seats=${clocks} />
      ${
        !["finished", "void"].includes(status) &&
        html`<a class="button small" href="/matches/${id}">Go to the live table</a>`
      }
    <//>
    ${position.tournament && html`<${CallAfterGame} link=${position.tournament} />`}
    <div class="match-layout replay">
      <${Moment} position=${position} story=${story} seq=${seq} />
      <div class="replay-side">
        <section class="dock replay-dock" aria-label="Playback">
          <${Caption} frame=${frame} seats=${seats} branches=${branches} total=${frames.length} />
          <${Timeline}
            ...${{ frames, seats, branches, turns, seq }}
            counter=${game.score_counter}
            onSeq=${setSeq}
          />
          <${Playback} ...${{ seq, setSeq, stops, turns }} />
        </section>
        <aside class="panel match-side" aria-label="Log and tools">
          ${children}
          <${LogOrReview}
            ...${{ position, holder, game, seq }}
            total=${frames.length}
            onSeq=${setSeq}
          >
            <${Log} events=${stops} current=${seq} onChoose=${setSeq} />
          <//>
          ${
            branches.length > 0 &&
            html`<${Branches} branches=${branches} onSeq=${setSeq} />
              <${Checkbox} label="Skip abandoned lines" checked=${skips} onValue=${setSkips} />`
          }
          <div class="row">
            ${opens("fork", "play", "Play on from here")} ${opens("link", "link", "Link")}
            ${opens("fair", "check", "Fair play and export")}
          </div>
        </aside>
      </div>
    </div>
    ${dialog === "fork" && html`<${ForkDialog} ...${{ position, game, frame, onClose }} />`}
    ${dialog === "fair" && html`<${FairnessDialog} ...${{ position, holder, onClose }} />`}
    ${
      dialog === "link" &&
      html`<${Dialog} title="Link to event ${seq}" onClose=${onClose}>
        <${CopyField} label="Link" value=${absoluteUrl(link)} />
        <p class="muted">It holds no key: whoever opens it sees only what they may.</p>
      <//>`
    }`;
}
