// Playing by hand: reminders of a card's unread text, and proposing the edits that carry it out.
import { Editor, editsOf, useModel } from "../../editor/editor.js";
import { HandText } from "../../editor/proposal.js";
import { post } from "../../lib/api.js";
import { usePreview, useSetting, useTask } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { seatOf } from "../../match/data.js";
import { ProblemNotice, Waiting } from "../../ui/states.js";

const MOST_REMINDERS = 3;

/** The seat's reminders that no agreed edit has answered. A mere look at cards answers none. */
function unanswered(events, seat) {
  const open = new Map();
  let source;
  for (const { seq, type, abandoned, facts } of events) {
    if (type === "proposed") source = facts[0].seat === seat ? facts[0].card : null;
    if (abandoned) continue;
    const isProposed = type === "edited" && source;
    if (isProposed && facts.some(({ op }) => op && op !== "show")) open.delete(source);
    for (const fact of facts) {
      if (fact.type === "reminder" && fact.seat === seat && !(isProposed && fact.card === source))
        open.set(fact.card, { ...fact, key: `${seq}:${fact.card}` });
    }
  }
  return [...open.values()];
}

/**
 * `session` is `{source, draft}` while the editor is open. A draft that was refused, withdrawn or
 * overtaken comes back when the editor is next opened for the same card.
 */
export function useByHand(position, events) {
  const [session, setSession] = useState(null);
  const [sent, setSent] = useState(null);
  const [done, setDone] = useSetting(`done-by-hand.${position.id}`, []);
  const isOn = position.by_hand && position.status === "playing" && seatOf(position) !== null;
  const reminders = isOn ? unanswered(events, seatOf(position)) : [];
  function open(source = null) {
    const isCarriedOut = events.some(
      ({ type, data }) => type === "edited" && data.proposal === sent?.id,
    );
    const isRetry = sent && !isCarriedOut && sent.source?.card === source?.card;
    setSession({ source, draft: isRetry ? sent.draft : [] });
  }
  function close(id) {
    setSent(id ? { ...session, id } : null);
    setSession(null);
  }
  const due = reminders.filter(({ key }) => !done.includes(key));
  return {
    // The log, which has the reminders, comes a moment after the position.
    isPending: isOn && (due.length > 0 || events.length < position.seq),
    session: isOn && !position.proposal ? session : null,
    setDraft: (draft) => setSession({ ...session, draft }),
    open: isOn && !position.proposal ? open : null,
    close,
    reminders: due.slice(-MOST_REMINDERS),
    dismiss: ({ key }) => setDone([...done, key]),
  };
}

export function Reminders({ byHand: { reminders, open, dismiss }, cards }) {
  if (!open) return null;
  return reminders.map(
    (reminder) =>
      html`<div key=${reminder.key} class="reminder row" role="group" aria-label="To do by hand">
        <p class="grow" role="status">
          <b>${cards[reminder.card]?.full_name}</b> <${HandText} lines=${reminder.text} />
        </p>
        <div class="row">
          <button class="button small quiet" onClick=${() => dismiss(reminder)}>Skip</button>
          <button class="button small primary" onClick=${() => open(reminder)}>Carry it out</button>
        </div>
      </div>`,
  );
}

export function SeatEditor({ position, token, cards, byHand: { session, setDraft, close } }) {
  const { source, draft } = session;
  const { model, problem } = useModel(position, position.table, seatOf(position));
  const copies = model?.cards.filter(({ card }) => card.card === source?.card) ?? [];
  const copy =
    copies.find(({ card }) => card.id === source.id) ??
    copies.findLast(({ zone }) => zone.name !== "hand");
  const body = { edits: editsOf(draft, model), source: copy?.card.id };
  const path = `/matches/${position.id}/proposals`;
  const checked = usePreview(
    body.edits.length > 0 && (() => post(path, body, { token, query: { preview: true } })),
    body,
    position.seq,
  );
  const task = useTask(async () => close((await post(path, body, { token })).id));
  if (!model) return problem ? html`<${ProblemNotice} problem=${problem} />` : html`<${Waiting} />`;
  const heading = html`<p>
      <b>${source ? cards[source.card]?.full_name : "Edit by hand"}.</b>
      ${draft.length === 0 && "Choose a card, a pile or a player on the board."}
      ${source && html`<br /><${HandText} lines=${source.text} />`}
    </p>
    <${ProblemNotice} problem=${task.problem} />`;
  return html`<${Editor}
    match=${position}
    ...${{ model, cards, draft, setDraft, checked, heading }}
  >
    <button class="button" onClick=${() => close()}>Cancel</button>
    <button
      class="button primary"
      disabled=${!checked.preview || task.busy}
      onClick=${() => task.run()}
    >
      Propose
    </button>
  <//>`;
}
