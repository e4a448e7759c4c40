// The list of a replay's notes, and writing them.
import { post, request } from "../../lib/api.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { eventText } from "../../match/words.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { IconButton } from "../../ui/icon.js";
import { Empty, Notice, ProblemNotice } from "../../ui/states.js";
import { Note } from "./notes.js";

const MAX_LENGTH = 1000;

const pathOf = ({ id }, note) => `/matches/${id}/annotations${note ? `/${note.id}` : ""}`;

const audience = ({ revealed }) =>
  revealed
    ? "Anyone who opens this replay can read it."
    : "Only judges can read it now. Once the match is revealed, anyone can.";

const goneFrom = (notes, note) =>
  note && !notes.some(({ id }) => id === note.id) && "That note has been deleted.";

/** Changes `note`, or without one adds a note to `frame`. */
export function NoteDialog({ position, token, frame, note, notes, onSaved, onClose }) {
  const [text, setText] = useState(note?.text ?? "");
  async function save() {
    const path = pathOf(position, note);
    if (note) await request("PATCH", path, { token, body: { text } });
    else await post(path, { seq: frame.seq, text }, { token });
    onSaved();
  }
  return html`<${FormDialog}
    title="Note on event ${frame.seq}"
    gone=${goneFrom(notes, note)}
    submit="Save the note"
    disabled=${!text.trim()}
    onSubmit=${save}
    onClose=${onClose}
  >
    <p class="muted note-subject">${eventText(frame, position.seats)}</p>
    <${Field}
      as="textarea"
      label="Your note"
      rows="5"
      maxlength=${MAX_LENGTH}
      hint="${audience(position)} ${MAX_LENGTH - text.length} characters left."
      value=${text}
      onValue=${setText}
    />
  <//>`;
}

export function DeleteNoteDialog({ position, token, note, notes, onSaved, onClose }) {
  async function remove() {
    await request("DELETE", pathOf(position, note), { token }).catch((problem) => {
      // It is gone already, which is what was asked for.
      if (problem.status !== 404) throw problem;
    });
    onSaved();
  }
  return html`<${FormDialog}
    title="Delete this note?"
    gone=${goneFrom(notes, note)}
    submit="Delete"
    danger
    onSubmit=${remove}
    onClose=${onClose}
  >
    <${Note} note=${note} />
  <//>`;
}

export function NoteList({ position, notes, problem, seq, onSeq, onEdit, onDelete }) {
  const list = useRef();
  useLayoutEffect(() => {
    const current = list.current.querySelector("[aria-current]");
    if (current) list.current.scrollTop = current.offsetTop;
  }, [seq, notes.length]);
  const row = (note) =>
    html`<li key=${note.id} aria-current=${note.seq === seq ? "true" : null}>
      <${Note} note=${note}>
        <button class="button small" onClick=${() => onSeq(note.seq)}>Event ${note.seq}</button>
        ${
          note.may_edit &&
          html`<${IconButton} icon="edit" label="Edit the note" onClick=${() => onEdit(note)} />`
        }
        ${
          note.may_delete &&
          html`<${IconButton}
            icon="close"
            label="Delete the note"
            onClick=${() => onDelete(note)}
          />`
        }
      <//>
    </li>`;
  return html`<section class="note-list" aria-label="Notes" tabindex="0" ref=${list}>
    <${ProblemNotice} problem=${problem} />
    ${!position.revealed && html`<${Notice}>Only judges can read these until the reveal.<//>`}
    ${
      notes.length === 0
        ? html`<${Empty} icon="note" title="No notes yet">Step to a moment, and add a note.<//>`
        : html`<ol>
            ${notes.map(row)}
          </ol>`
    }
  </section>`;
}
