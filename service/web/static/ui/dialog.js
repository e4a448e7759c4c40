import { writesSettled } from "../lib/api.js";
import { classes, html, useId, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { Form } from "./forms.js";
import { Icon, IconButton } from "./icon.js";
import { toast } from "./toast.js";

/** How often to read a dialog's subject again, where no stream brings news of it. */
export const SUBJECT_POLL_MS = 5000;

/**
 * Closes a dialog, and says why, once `gone` is a sentence about what became of its subject.
 * News of the dialog's own write may come before the answer, so that is waited for.
 */
export function useSubject(gone, onClose) {
  const latest = useRef();
  latest.current = { gone, onClose };
  useLayoutEffect(() => {
    let isStillSo = Boolean(gone);
    if (isStillSo) {
      writesSettled().then(() => {
        if (!isStillSo) return;
        toast(latest.current.gone, "bad");
        latest.current.onClose();
      });
    }
    return () => (isStillSo = false);
  }, [Boolean(gone)]);
}

/** A modal dialog, open for as long as it is drawn. `gone` is as for `useSubject`. */
export function Dialog({ title, onClose, wide, gone, children }) {
  useSubject(gone, onClose);
  const element = useRef();
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog.showModal();
    dialog.querySelector(".dialog-body :is(input, select, textarea)")?.focus();
    return () => dialog.close();
  }, []);
  function cancel(event) {
    event.preventDefault();
    onClose();
  }
  /** A press on the dialog's own scrollbar has the same target as one on the backdrop. */
  function closeFromBackdrop({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = element.current.getBoundingClientRect();
    if (target === element.current && (x < left || x > right || y < top || y > bottom)) onClose();
  }
  return html`<dialog
    ref=${element}
    class=${classes("dialog", wide && "wide")}
    aria-labelledby=${titleId}
    onCancel=${cancel}
    onMouseDown=${closeFromBackdrop}
  >
    <div class="dialog-head">
      <h2 id=${titleId}>${title}</h2>
      <${IconButton} icon="close" label="Close" onClick=${onClose} />
    </div>
    <div class="dialog-body">${children}</div>
  </dialog>`;
}

/** A dialog that holds one Form, and closes once `onSubmit` has succeeded. */
export function FormDialog({ title, onClose, wide, gone, onSubmit, ...form }) {
  async function submit(values) {
    await onSubmit(values);
    onClose();
  }
  return html`<${Dialog} ...${{ title, onClose, wide, gone }}>
    <${Form} onSubmit=${submit} onCancel=${onClose} ...${form} />
  <//>`;
}

/** One dialog at a time, opened from anywhere on a page. `Host` gets `{Shown, given, onClose}`. */
export function useDialogHost(Host = Hosted) {
  const [shown, setShown] = useState(null);
  // A dialog may have opened the next one by the time that it closes itself.
  const close = () => setShown((now) => (now === shown ? null : now));
  return {
    open: (Shown, given) => setShown({ Shown, given }),
    dialog: shown && html`<${Host} key=${shown} ...${shown} onClose=${close} />`,
  };
}

export const Hosted = ({ Shown, given, onClose }) =>
  html`<${Shown} onClose=${onClose} ...${given} />`;

/**
 * Buttons whose dialogs stay open only as long as the button is offered. Draw each with
 * `opens(Dialog, icon, text)`, and after them all `dialog(props)`.
 */
export function useDialogButtons() {
  const [shown, setShown] = useState(null);
  const offered = new Set();
  function opens(Shown, icon, text) {
    offered.add(Shown);
    return html`<button class="button small" onClick=${() => setShown({ Shown, text })}>
      <${Icon} name=${icon} />${text}
    </button>`;
  }
  const dialog = (given) =>
    shown &&
    html`<${WhileOffered}
      ...${shown}
      given=${given}
      isOffered=${offered.has(shown.Shown)}
      onClose=${() => setShown(null)}
    />`;
  return { opens, dialog };
}

function WhileOffered({ text, isOffered, ...hosted }) {
  useSubject(
    !isOffered && `Things have moved on, so “${text}” is no longer possible.`,
    hosted.onClose,
  );
  return html`<${Hosted} ...${hosted} />`;
}
