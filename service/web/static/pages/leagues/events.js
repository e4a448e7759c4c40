// A league's events, and for its staff the ways to add one.
import { getAll } from "../../lib/api.js";
import { count, momentText } from "../../lib/format.js";
import { useLoad, usePreview } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { memberOf } from "../../lib/tokens.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field, Select } from "../../ui/forms.js";
import { Empty, Loaded, ProblemNotice } from "../../ui/states.js";
import { Button, Confirm, LinkButton, usePages } from "../tournaments/shared/parts.js";
import { Entries } from "./entries.js";
import { dateText, useLeague, useLeagueRoute } from "./league.js";

const BADGES = {
  registration: ["info", "Sign-up"],
  running: ["good", "Running"],
  finished: ["", "Finished"],
  archived: ["", "Archived"],
};

const newEventPath = (league) => `/tournaments/new?league=${league.id}`;

export function eventFacts(event) {
  const when = event.finished_at
    ? dateText(event.finished_at)
    : event.starts_at && momentText(event.starts_at);
  const guests = event.players - event.members;
  return [
    when,
    event.players != null && count(event.players, "player"),
    guests > 0 && count(guests, "guest"),
    event.winner_name && `won by ${event.winner_name}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Events() {
  const { league, api, open } = useLeague();
  // A member is shown the unlisted ones too.
  const token = api.token ?? memberOf(league.id)?.token;
  const load = useLeagueRoute("/events", { token, isLive: true });
  const [rows, pager] = usePages(load.data?.events ?? []);
  const askToRemove = (event) =>
    open(Confirm, {
      title: `Take ${event.name} out of the league?`,
      text: "Its points leave the table, and members' cards stop working in it. The event itself stays. If you add it again, you must say again which players are members.",
      submit: "Take it out",
      onSubmit: () => api.send("PATCH", `/tournaments/${event.id}`, { league: null }),
    });
  function row(event) {
    const [tone, text] = BADGES[event.status];
    const isStored = event.status !== "archived";
    return html`<li key=${event.id}>
      <a class="list-link" href=${isStored ? `/tournaments/${event.id}` : null}
        ><b>${event.name}</b><small>${eventFacts(event)}</small></a
      >
      <span class="badge ${tone}">${text}</span>
      ${
        league.is_staff &&
        isStored &&
        html`<div class="row">
          <${Button}
            look="small"
            aria-label="Members in ${event.name}"
            onClick=${() => open(Entries, { event })}
            >Members<//
          >
          <${Button}
            look="small quiet"
            aria-label="Take out ${event.name}"
            onClick=${() => askToRemove(event)}
            >Take out<//
          >
        </div>`
      }
    </li>`;
  }
  const draw = ({ events }) =>
    events.length === 0
      ? html`<${Empty} icon="trophy" title="No events yet">
          ${league.is_staff ? "Make the first, or add one that you have run." : "Come back soon."}
        <//>`
      : html`<ul class="list member-list">
          ${rows.map(row)}
        </ul>`;
  return html`<section class="panel stack" aria-label="Events">
    ${
      league.is_staff &&
      html`<div class="row">
        <${LinkButton} icon="plus" href=${newEventPath(league)}>New event<//>
        <${Button} icon="link" onClick=${() => open(AttachEvent)}>Add an existing event<//>
      </div>`
    }
    <${Loaded} load=${load}>${draw}<//>
    ${pager}
  </section>`;
}

export function NextEventButton() {
  const { league, open } = useLeague();
  const { data } = useLeagueRoute("/events");
  if (!data) return null;
  const stored = data.events.filter(({ status }) => status !== "archived");
  return stored.length === 0
    ? html`<${LinkButton} look="primary" icon="plus" href=${newEventPath(league)}>First event<//>`
    : html`<${Button} look="primary" icon="plus" onClick=${() => open(NextEvent, { stored })}
        >Next week's event<//
      >`;
}

function NextEvent({ stored, onClose }) {
  const { api } = useLeague();
  const [original, setOriginal] = useState(stored[0].id);
  const body = { copy_of: original, time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  const { preview: plan, problem } = usePreview(() => api.preview("/events/next", body), original);
  async function make({ name }) {
    const { id } = await api.post("/events/next", { ...body, name });
    location.assign(`/tournaments/${id}`);
  }
  return html`<${FormDialog}
    title="Next week's event"
    submit="Create the event"
    disabled=${!plan}
    onSubmit=${make}
    onClose=${onClose}
  >
    <${Select}
      label="A copy of"
      hint="With all of its settings, and no players."
      options=${stored.map(({ id, name }) => [id, name])}
      value=${original}
      onValue=${setOriginal}
    />
    <${ProblemNotice} problem=${problem} />
    ${
      plan &&
      html`<${Field}
          label="Event name"
          name="name"
          required
          maxlength="100"
          defaultValue=${plan.name}
        />
        ${plan.starts_at && html`<p>It starts ${momentText(plan.starts_at)}.</p>`}
        ${plan.deck_deadline && html`<p>Decks are due ${momentText(plan.deck_deadline)}.</p>`}`
    }
  <//>`;
}

function AttachEvent({ onClose }) {
  const { league, api, open } = useLeague();
  const query = { mine: true, limit: 200 };
  const load = useLoad(
    () => getAll("/tournaments", "tournaments", { token: api.token, query }),
    [],
  );
  const free = load.data?.filter((event) => !event.league) ?? [];
  async function attach({ id }) {
    const event = await api.send("PATCH", `/tournaments/${id}`, { league: league.id });
    if (event.players > 0) open(Entries, { event });
  }
  const options = free.map(({ id, name, created_at: at }) => [id, `${name} (${dateText(at)})`]);
  const draw = () =>
    free.length === 0
      ? html`<p class="muted">You have no event that is not in a league.</p>`
      : html`<${Select} label="Event" name="id" options=${options} />`;
  return html`<${FormDialog}
    title="Add an existing event"
    submit="Add it"
    disabled=${free.length === 0}
    onSubmit=${attach}
    onClose=${onClose}
  >
    <${Loaded} load=${load}>${draw}<//>
  <//>`;
}
