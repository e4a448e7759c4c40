// The board editor: click things to draft a list of edits, which is previewed as it grows.
import { BoardView, useBoardModule } from "../board/view.js";
import { useLoad } from "../lib/hooks.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { seatOf } from "../match/data.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";
import { Notice, ProblemNotice } from "../ui/states.js";
import { CardSheet } from "./card-sheet.js";
import { loadEdits, Model } from "./model.js";
import { SeatSheet, SubjectButtons, TableSheet, ZoneSheet } from "./sheets.js";

/** The `Model` of a table, once the game's edits have come: `{model, problem}`. */
export function useModel({ game, seats }, table, own) {
  const { data: ops, problem } = useLoad(() => loadEdits(game), [game]);
  const model = useMemo(() => ops && new Model({ ops, table, seats, own }), [ops, table]);
  return { model, problem };
}

/** A draft is a list of `{label, edits}`, one for each thing that was asked for. */
export const editsOf = (draft, model) => model?.inOrder(draft.flatMap(({ edits }) => edits)) ?? [];

function Sheet({ thing, model, cards, onClose, ...rest }) {
  const { subject, zone, seat } = thing;
  const text = cards[subject?.card?.card ?? subject?.key]?.text;
  const [title, Body] = subject
    ? [subject.name, CardSheet]
    : zone
      ? [model.zoneLabel(zone), ZoneSheet]
      : seat === undefined
        ? ["Players and zones", TableSheet]
        : [model.seats[seat].name, SeatSheet];
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Body} key=${title} ...${{ ...thing, model, text, ...rest }} />
  <//>`;
}

function Draft({ draft, setDraft, problem }) {
  let before = 0;
  const isRefused = draft.map(({ edits }) => {
    const at = problem?.index - before;
    before += edits.length;
    return at >= 0 && at < edits.length;
  });
  const cause = problem?.errors[`edits.${problem.index}`]?.[0].replaceAll("`", "");
  return html`<ol class="edit-draft" aria-label="Edits">
      ${draft.map(
        ({ label }, at) =>
          html`<li class=${classes(isRefused[at] && "is-refused")}>
            <span>${label}</span>
            <${IconButton}
              icon="close"
              label="Remove ${label}"
              onClick=${() => setDraft(draft.toSpliced(at, 1))}
            />
          </li>`,
      )}
    </ol>
    ${
      cause
        ? html`<${Notice} tone="bad" icon="alert"
            ><b>${draft[isRefused.indexOf(true)]?.label}.</b> ${cause}<//
          >`
        : html`<${ProblemNotice} problem=${problem} />`
    }`;
}

/** The cards of a hidden pile that the viewer has been shown, as after a look at the deck. */
function Seen({ model, open }) {
  return model.table.zones
    .filter((zone) => zone.known && model.place(zone.name)?.is_pile && zone.seat === model.own)
    .map((zone) => {
      const subjects = model.subjectsIn(zone);
      return (
        subjects.length > 0 &&
        html`<div role="group" aria-label="Seen in ${model.zoneLabel(zone)}">
          <small>Seen in ${model.zoneLabel(zone)}, counted from the top:</small>
          <${SubjectButtons} subjects=${subjects} open=${open} />
        </div>`
      );
    });
}

/**
 * `match` is a position in the view that `model` has. `checked` is the `usePreview` of the draft.
 * With `after`, the board shows that table and takes no clicks. `heading` goes above the draft and
 * `children` below it.
 */
export function Editor(props) {
  const { match, model, cards, draft, setDraft, checked, after, heading, children } = props;
  const [thing, setThing] = useState(null);
  const [target, setTarget] = useState(null);
  const module = useBoardModule(match.game);
  const root = useRef();
  // On a phone the desk's headings would leave most of the board below the screen.
  useLayoutEffect(() => {
    root.current.scrollIntoView({ block: "nearest" });
  }, [module.data]);
  function add(label, ...edits) {
    setDraft([...draft, { label, edits }]);
    setThing(null);
    setTarget(null);
  }
  function onBoard(wanted) {
    setThing(null);
    setTarget(wanted);
  }
  const open = ({ card, ...other }) => setThing(card ? { subject: model.subject(card) } : other);
  const valueOf = ({ space, card }) => (target.needs === "space" ? space : card?.id);
  const editor = target
    ? {
        takes: (clicked) => target.options.some(([value]) => value === valueOf(clicked)),
        open: (clicked) => target.choose(valueOf(clicked)),
        isTarget: true,
      }
    : { takes: ({ card, space }) => (card ? model.subject(card) !== null : !space), open };
  const { preview, problem } = checked;
  return html`<div class="stack tight editor" ref=${root}>
    <${BoardView}
      module=${module}
      match=${match}
      table=${after ?? model.table}
      previous=${after && model.table}
      waitingOn=${match.waiting_on}
      cards=${cards}
      editor=${after ? null : editor}
    />
    <section class="dock edit-dock" aria-label="Edits by hand">
      <div class="edit-scroll stack tight">
        ${heading} ${seatOf(match) !== null && html`<${Seen} model=${model} open=${open} />`}
        ${draft.length > 0 && html`<${Draft} ...${{ draft, setDraft, problem }} />`}
        ${preview && html`<small class="edit-preview" role="status">${preview.text.join(" ")}</small>`}
      </div>
      ${
        target
          ? html`<div class="row spread">
              <b role="status">Choose a lit ${target.needs === "space" ? "space" : "card"}.</b>
              <button class="button quiet" onClick=${() => setTarget(null)}>Back</button>
            </div>`
          : html`<div class="row">
              <button class="button quiet" onClick=${() => setThing({})}>All zones</button>
              <span class="grow"></span>${children}
            </div>`
      }
    </section>
    ${
      thing &&
      html`<${Sheet}
        ...${{ thing, model, cards, add, open, onBoard }}
        onClose=${() => setThing(null)}
      />`
    }
  </div>`;
}
