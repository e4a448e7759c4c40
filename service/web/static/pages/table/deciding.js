// From a click on the board to a stored move.
import { Choices } from "../../board/choices.js";
import { post } from "../../lib/api.js";
import { isTyping } from "../../lib/browser.js";
import { useWindowEvent } from "../../lib/hooks.js";
import { useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { keepReceipt } from "../../proof/kept.js";
import { toastProblem } from "../../ui/toast.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const PASS_AFTER_MS = 350;
/** In a reaction window a constant delay would tell the opponent that there was no choice. */
const WINDOW_SPREAD_MS = 1500;

/** State that belongs to one decision, and is `initial` again for the next. */
function useDuring(decision, initial) {
  const [state, setState] = useState({});
  const value = decision && state.id === decision.id ? state.value : initial;
  return [value, (next) => setState({ id: decision.id, value: next })];
}

/**
 * `choices` for the board; `asking` is an entry that waits for its free text.
 * `cancel` is there while the half-made play can be cancelled.
 */
export function useDeciding({ position, token, accept, confirms, autoPass }) {
  const decision = position.status === "playing" ? position.decision : null;
  const [selection, setSelection] = useDuring(decision, []);
  const [asking, setAsking] = useDuring(decision, null);
  const [isSending, setSending] = useDuring(decision, false);
  const [hasFailed, setFailed] = useDuring(decision, false);

  async function respond(verb, fields) {
    setSending(true);
    try {
      const body = { decision: decision.id, ...fields };
      const receipt = await post(`/matches/${position.id}/${verb}`, body, {
        token,
      });
      keepReceipt(receipt);
      accept(receipt);
    } catch (problem) {
      toastProblem(problem);
      setFailed(true);
      setSending(false);
    }
  }
  const submit = (action) => respond("actions", { action });
  const cancel = decision?.cancel_to && !isSending ? () => respond("cancel") : null;

  const listed = decision && !isSending ? decision.actions : [];
  const passes = autoPass && !hasFailed && listed.length === 1 && isBare(listed[0]);
  useLayoutEffect(() => {
    if (!passes) return undefined;
    const delay = PASS_AFTER_MS + (decision.window ? Math.random() * WINDOW_SPREAD_MS : 0);
    const timer = setTimeout(() => submit(listed[0].action), delay);
    return () => clearTimeout(timer);
  }, [passes, decision?.id]);

  const send = (entry) => (entry.inputs ? setAsking(entry) : submit(entry.action));
  const choices = new Choices({
    listed,
    unplayable: decision?.unplayable,
    selection: isSending ? [] : selection,
    setSelection,
    send,
    confirms,
  });
  useKeys(choices, decision);
  return {
    choices,
    decision,
    isSending,
    asking,
    stopAsking: () => setAsking(null),
    submit,
    cancel,
  };
}

const isBare = ({ action, inputs }) => !inputs && Object.keys(action).length === 1;

/** Arrow keys walk the legal choices, Escape lets go, and focus survives a move. */
function useKeys(choices, decision) {
  const usesKeys = useRef(false);
  const all = () => [...document.querySelectorAll("main .choice")];
  useWindowEvent("pointerdown", () => (usesKeys.current = false));
  useWindowEvent("keydown", (event) => {
    usesKeys.current = true;
    if (isTyping(event) || event.target.matches(".log")) return;
    if (event.key === "Escape" && choices.selection.length) choices.setSelection([]);
    const [step, lit] = [STEPS[event.key], all()];
    if (!step || lit.length === 0) return;
    event.preventDefault();
    const place = lit.indexOf(document.activeElement);
    lit.at(place < 0 ? Math.min(step, 0) : (place + step) % lit.length).focus();
  });
  useLayoutEffect(() => {
    if (usesKeys.current && document.activeElement === document.body) all()[0]?.focus();
  }, [decision?.id, choices.listed.length, choices.selection.length]);
}
