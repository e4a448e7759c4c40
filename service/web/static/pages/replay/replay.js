import { count } from "../../lib/format.js";
import { useTitle } from "../../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { Clocks } from "../../match/clocks.js";
import { seatOf, useFrames, useLivePosition } from "../../match/data.js";
import { FairnessDialog } from "../../match/fairness.js";
import { MatchHeading, Viewpoint, viewpoints } from "../../match/heading.js";
import { ImportedNotice } from "../../match/imported.js";
import { Log } from "../../match/log.js";
import { Moment } from "../../match/moment.js";
import { useMayPractise } from "../../match/practice.js";
import { matchTitle } from "../../match/words.js";
import { Checkbox } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Loaded, ProblemNotice } from "../../ui/states.js";
import { CallAfterGame } from "../tournaments/player/call-elsewhere.js";
import { ForkDialog } from "./fork.js";
import { DeleteNoteDialog, NoteDialog, NoteList } from "./note-list.js";
import { useNotes } from "./notes.js";
import { Review } from "./review.js";
import { replayLink, ShareDialog } from "./share.js";
import { asked, Dock, firstViewpoint, useStepping } from "./stepping.js";

/** Browsers refuse a flood of changes to the address. */
const ADDRESS_PAUSE_MS = 250;
const IS_NARROW = innerWidth < 960;
/** In a short window the log needs the room. */
const SHOWS_BRANCHES = IS_NARROW || innerHeight >= 800;
const FIRST_TAB = ["review", "notes"].find((tab) => asked.has(tab)) ?? "log";

export function Replay({ position: first, holder, game }) {
  const { position } = useLivePosition(first, holder?.token);
  const [view, setView] = useState(firstViewpoint(first, viewpoints(first, holder, seatOf(first))));
  const load = useFrames(position, view, holder?.token);
  useTitle(`${position.imported ? "Imported replay" : "Replay"}: ${matchTitle(position)}`);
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

function Branches({ branches, onSeq, skips, onSkips }) {
  if (branches.length === 0) return null;
  return html`<details class="abandoned-lines" open=${SHOWS_BRANCHES}>
    <summary>${count(branches.length, "abandoned line")}</summary>
    <div class="branches">
      ${branches.map(
        ({ first, last, ruling }) =>
          html`<button class="button small" onClick=${() => onSeq(first)}>
            <${Icon} name="branch" /><span><b>Events ${first}–${last}.</b> ${ruling.text[0]}</span>
          </button>`,
      )}
    </div>
    <${Checkbox} label="Skip abandoned lines" checked=${skips} onValue=${onSkips} />
  </details>`;
}

/** `tabs` has each one's text by its name, or a falsy value where it is not offered. */
function SideTabs({ tabs, tab, onTab }) {
  const element = useRef();
  // On a phone the review is below the board.
  useLayoutEffect(() => {
    if (FIRST_TAB === "review" && IS_NARROW) element.current?.scrollIntoView();
  }, []);
  const offered = Object.entries(tabs).filter(([, text]) => text);
  if (offered.length < 2) return null;
  return html`<div class="side-tabs" ref=${element}>
    ${offered.map(
      ([name, text]) =>
        html`<button class="button small" aria-pressed=${name === tab} onClick=${() => onTab(name)}>
          ${text}
        </button>`,
    )}
  </div>`;
}

function Viewer({ position, holder, game, story, children }) {
  const { frames, viewer } = story;
  const { id, seats, status, imported } = position;
  const token = holder?.token;
  const [skips, setSkips] = useState(false);
  const stepping = useStepping(frames, skips);
  const { frame, seq, setSeq, branches, stops } = stepping;
  // A dialog keeps the frame that it was opened on.
  const [dialog, setDialog] = useState(null);
  const { notes, mayAdd, problem, reload } = useNotes(position, token, Boolean(dialog?.note));
  const mayPractise = useMayPractise();

  const [wantedTab, setTab] = useState(FIRST_TAB);
  const tabs = {
    log: "Log",
    notes: notes.length > 0 ? `Notes (${notes.length})` : mayAdd && "Notes",
    review: status === "finished" && "Review",
  };
  const tab = tabs[wantedTab] ? wantedTab : "log";
  function chooseTab(name) {
    setTab(name);
    // Nothing announces another person's note.
    if (name === "notes") reload();
  }
  const link = replayLink(id, seq, viewer, wantedTab);
  useLayoutEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", link), ADDRESS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [link]);

  const opens = (Open, icon, text) =>
    html`<button class="button small" onClick=${() => setDialog({ Open, frame })}>
      <${Icon} name=${icon} />${text}
    </button>`;
  const opensOnNote = (Open) => (note) =>
    setDialog({ Open, note, frame: frames[note.seq - 1] ?? frame });
  const clocks = seats.map(({ name }, seat) => ({ name, clock_ms: frame.clock_ms[seat] }));
  return html`<${MatchHeading} position=${position} game=${game}>
      <${Clocks} seats=${clocks} />
      ${
        !imported &&
        !["finished", "void"].includes(status) &&
        html`<a class="button small" href="/matches/${id}">Go to the live table</a>`
      }
    <//>
    ${imported && html`<${ImportedNotice} position=${position} holder=${holder} />`}
    ${position.tournament && html`<${CallAfterGame} link=${position.tournament} />`}
    <div class="match-layout replay">
      <div class="replay-board"><${Moment} position=${position} story=${story} seq=${seq} /></div>
      <div class="replay-side">
        <${Dock} ...${{ stepping, position, game, notes }} isHeld=${Boolean(dialog)} />
        <aside class="panel match-side" aria-label="Log, notes and review">
          <${SideTabs} tabs=${tabs} tab=${tab} onTab=${chooseTab} />
          ${tab === "log" && html`<${Log} key=${notes.length} events=${stops} current=${seq} onChoose=${setSeq} />`}
          ${
            tab === "notes" &&
            html`<${NoteList}
              ...${{ position, notes, problem, seq }}
              onSeq=${setSeq}
              onEdit=${opensOnNote(NoteDialog)}
              onDelete=${opensOnNote(DeleteNoteDialog)}
            />`
          }
          ${
            tab === "review" &&
            html`<${Review}
              ...${{ position, holder, game, seq, mayPractise }}
              total=${frames.length}
              onSeq=${setSeq}
            />`
          }
          <${Branches} branches=${branches} onSeq=${setSeq} skips=${skips} onSkips=${setSkips} />
        </aside>
      </div>
      <div class="row replay-tools">
        ${children} ${mayAdd && opens(NoteDialog, "note", "Add a note")}
        ${mayPractise && opens(ForkDialog, "play", "Play on from here")}
        ${opens(ShareDialog, "link", "Link or embed")}
        ${opens(FairnessDialog, "check", "Fair play and export")}
      </div>
    </div>
    ${
      dialog &&
      html`<${dialog.Open}
        ...${{ position, holder, token, game, viewer, notes }}
        frame=${dialog.frame}
        note=${dialog.note}
        onSaved=${reload}
        onClose=${() => setDialog(null)}
      />`
    }`;
}
