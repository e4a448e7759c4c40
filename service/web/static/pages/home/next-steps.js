// What a player, an organizer and a judge each come to the home page to do.
import { get, getAll, nullIfRefused } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { classes, html } from "../../lib/html.js";
import { judges, keepsScore, makesEvents } from "../../lib/tokens.js";
import { Icon } from "../../ui/icon.js";
import { SignInButton } from "../../ui/shell.js";
import { JoinByCode } from "./join-code.js";

const CALLS_REFRESH_MS = 10_000;

const Step = ({ icon, title, advice, isOwn, children }) =>
  html`<section class=${classes("panel step", isOwn && "is-own")} aria-label=${title}>
    <div class="step-words">
      <h2><${Icon} name=${icon} />${title}</h2>
      <p class="muted">${advice}</p>
    </div>
    <div class="row step-actions">${children}</div>
  </section>`;

function Playing({ mayStart }) {
  const advice = mayStart
    ? "Choose a game below, or type your event's code."
    : "Type your event's code, or scan its poster.";
  return html`<${Step} icon="cards" title="Play" advice=${advice}><${JoinByCode} /><//>`;
}

/** The key's own event, or else its newest that is running or, after those, taking players. */
async function eventAtHand({ token, scope }) {
  if (scope) return get(`/tournaments/${scope}`, { token }).catch(nullIfRefused);
  const newest = (status) =>
    get("/tournaments", { token, query: { mine: true, status, limit: 1 } });
  const lists = await Promise.all(["running", "registration"].map(newest));
  return lists.flatMap(({ tournaments }) => tournaments)[0] ?? null;
}

function eventAdvice({ name, status, round, players }) {
  if (status === "finished") return `${name} is over.`;
  if (status === "running") return `${name} is in round ${round}.`;
  return `${name} has ${count(players, "player")} so far.`;
}

function Organizing({ holder }) {
  const runs = keepsScore(holder);
  const { data: event } = useLoad(() => (runs ? eventAtHand(holder) : null), []);
  const step = { icon: "trophy", title: "Run an event", isOwn: runs };
  if (!runs) {
    const advice = "Use the link that the server printed when it started, or your key.";
    return html`<${Step} ...${step} advice=${advice}>
      <${SignInButton} look="">Organizer's key<//>
    <//>`;
  }
  const none = makesEvents(holder)
    ? "Take sign-ups, pair rounds and crown a champion."
    : "Your organizer has no event open.";
  return html`<${Step} ...${step} advice=${event ? eventAdvice(event) : none}>
    ${event && html`<a class="button primary" href="/tournaments/${event.id}">Open the console</a>`}
    ${
      makesEvents(holder) &&
      html`<a class=${classes("button", !event && "primary")} href="/tournaments/new">New event</a>`
    }
  <//>`;
}

function Judging({ holder }) {
  const rules = judges(holder);
  const read = () =>
    getAll("/disputes", "disputes", { token: holder.token, query: { status: "open" } });
  const { data: calls } = useLoad(() => (rules ? read() : null), [], rules && CALLS_REFRESH_MS);
  const step = { icon: "judge", title: "Judge", isOwn: rules };
  if (!rules) {
    return html`<${Step} ...${step} advice="Open the link from your organizer, or paste it here.">
      <${SignInButton} look="">Judge's key<//>
    <//>`;
  }
  const waiting = calls?.length ?? 0;
  const advice = waiting
    ? `${count(waiting, "call is", "calls are")} waiting.`
    : "No call is waiting.";
  return html`<${Step} ...${step} advice=${calls ? advice : "Calls, rulings and penalties."}>
    <a class=${classes("button", (waiting > 0 || !keepsScore(holder)) && "primary")} href="/judge"
      >Open the desk</a
    >
  <//>`;
}

/** The steps that this browser's key can take come first. */
export function NextSteps({ holder, mayStart }) {
  const steps = [
    [Playing, false],
    [Organizing, keepsScore(holder)],
    [Judging, judges(holder)],
  ].toSorted(([, isOwn], [, isOtherOwn]) => isOtherOwn - isOwn);
  return html`<div class="steps">
    ${steps.map(([Shown]) => html`<${Shown} holder=${holder} mayStart=${mayStart} />`)}
  </div>`;
}
