// Reading a replay's notes, which the API calls annotations.
import { get } from "../../lib/api.js";
import { seatColour, words } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { SUBJECT_POLL_MS } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";

const NONE = [];
const READING_MS = { aCharacter: 50, most: 15_000 };

/** `isWatched` while a dialog is about one of them. */
export function useNotes({ id, revealed }, token, isWatched) {
  const { data, problem, reload } = useLoad(
    () => get(`/matches/${id}/annotations`, { token }),
    [id, revealed, token, isWatched],
    isWatched && SUBJECT_POLL_MS,
  );
  return { notes: data?.annotations ?? NONE, mayAdd: data?.may_add ?? false, problem, reload };
}

/** How much longer autoplay stays on an event with these notes. */
export function readingMs(notes) {
  const length = notes.reduce((sum, { text }) => sum + text.length, 0);
  return Math.min(length * READING_MS.aCharacter, READING_MS.most);
}

/** A player chooses their own name, so the role beside it comes from the server. */
export function Note({ note, children }) {
  const role = words(note.role);
  const facts = [(note.seat !== null || role !== note.name) && role, note.edited_at && "edited"];
  return html`<article class="replay-note" style=${{ "--seat": seatColour(note.seat) }}>
    <header>
      <b><bdi>${note.name}</bdi></b>
      <small>${facts.filter(Boolean).join(", ")}</small>
      ${children}
    </header>
    <p dir="auto">${note.text}</p>
  </article>`;
}

export const NotesHere = ({ notes }) =>
  notes.length > 0 &&
  html`<div class="notes-here" role="note" aria-label="Notes on this event" tabindex="0">
    ${notes.map((note) => html`<${Note} key=${note.id} note=${note} />`)}
  </div>`;

export function NextNote({ notes, seq, onSeq }) {
  if (notes.length === 0) return null;
  const next = notes.find((note) => note.seq > seq) ?? notes[0];
  const label = `Next note of ${notes.length}`;
  return html`<button
    class="button small quiet next-note"
    title=${label}
    aria-label=${label}
    onClick=${() => onSeq(next.seq)}
  >
    <${Icon} name="note" />${notes.length}
  </button>`;
}
