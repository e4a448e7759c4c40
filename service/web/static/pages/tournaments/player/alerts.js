// Making news plain to someone who is not looking at their phone.
import { useSetting, useWindowEvent } from "../../../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../../lib/html.js";
import { Icon } from "../../../ui/icon.js";

const CHIME_HZ = [660, 880, 1320, 660, 880, 1320];
const NOTE_S = 0.18;
const VIBRATION_MS = [400, 150, 400, 150, 400];
let audio;

function chime() {
  CHIME_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.01, start + 2 * NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_S);
  });
}

/** Browsers allow neither sound nor vibration until the page has been touched. */
function allowSound() {
  if (navigator.userActivation?.hasBeenActive === false) return false;
  audio ??= new AudioContext();
  audio.resume();
  return true;
}

function ring() {
  if (!allowSound()) return;
  navigator.vibrate?.(VIBRATION_MS);
  chime();
}

/** `{ring, isOn, toggle}`. It is not on while muted, or until the page has been touched. */
export function useAlerts() {
  const [isMuted, setMuted] = useSetting("muted", false);
  const [isAllowed, setAllowed] = useState(false);
  useWindowEvent("click", () => setAllowed(allowSound()));
  const isOn = isAllowed && !isMuted;
  function toggle() {
    setMuted(isOn);
    if (!isOn) ring();
  }
  return { ring: () => isMuted || ring(), isOn, toggle };
}

/** Calls `onChange` with the value before, whenever `value` changes to something. */
export function useChange(value, onChange) {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (value && value !== last.current) onChange(last.current);
    last.current = value;
  }, [value]);
}

export const AlertSwitch = ({ alerts: { isOn, toggle } }) =>
  html`<div class="panel row spread">
    <small class="grow">
      ${
        isOn
          ? "This page rings when your round is up, as long as it is open and the phone is unlocked."
          : "This page can ring and vibrate when your round is up."
      }
    </small>
    <button type="button" class="button small" onClick=${toggle}>
      ${isOn ? "Mute" : "Turn on sound"}
    </button>
  </div>`;

/** What tells one seating from the next, while it is still to be played. */
export function seatingOf({ table, opponent }) {
  const isToPlay = table !== null && (table.status !== "confirmed" || opponent === null);
  return isToPlay ? `${table.round} ${table.table} ${opponent?.id}` : null;
}

/** The call to a table. Its children are what to do about it. */
export const RoundCall = ({ own: { table, opponent }, children }) =>
  html`<section class="round-call" role="alert" aria-label="Your round is up">
    <${Icon} name="clock" />
    <div class="grow">
      <h2>Round ${table.round} is up</h2>
      <p>
        ${opponent ? html`Table ${table.table}, against <bdi>${opponent.name}</bdi>` : "You have the bye"}
      </p>
    </div>
    ${children}
  </section>`;
