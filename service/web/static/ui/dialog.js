import { classes, html, useId, useLayoutEffect, useRef } from "../lib/html.js";
import { Form } from "./forms.js";
import { IconButton } from "./icon.js";

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, onClose, wide, children }) {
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
export function FormDialog({ title, onClose, wide, onSubmit, ...form }) {
  async function submit(values) {
    await onSubmit(values);
    onClose();
  }
  return html`<${Dialog} title=${title} onClose=${onClose} wide=${wide}>
    <${Form} onSubmit=${submit} onCancel=${onClose} ...${form} />
  <//>`;
}
