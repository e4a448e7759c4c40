// A league's name and scoring, for a new one and for one that exists.
import { post } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { Field, Form } from "../../ui/forms.js";
import { toast } from "../../ui/toast.js";
import { OrganizerPage } from "../tournaments/console/new.js";
import { Action } from "../tournaments/shared/parts.js";
import { useLeague } from "./league.js";

const USUAL = { name: "", points: { attend: 1, match_win: 3, match_draw: 1, places: [] } };
const POINTS = {
  attend: "Points for playing",
  match_win: "For a match win",
  match_draw: "For a draw",
};

function bodyOf(values) {
  const points = Object.fromEntries(
    Object.keys(POINTS).map((name) => [name, Number(values[name])]),
  );
  const places = (values.places.match(/\d+/g) ?? []).map(Number);
  const best = values.best_events ? Number(values.best_events) : null;
  return { name: values.name, points: { ...points, places }, best_events: best };
}

const LeagueFields = ({ league: { name, points, best_events: best } }) =>
  html`<${Field} label="League name" name="name" required maxlength="100" defaultValue=${name} />
    <div class="columns league-points">
      ${Object.entries(POINTS).map(
        ([field, label]) =>
          html`<${Field}
            label=${label}
            name=${field}
            type="number"
            min="0"
            max="10000"
            required
            defaultValue=${points[field]}
          />`,
      )}
    </div>
    <small class="muted">A bye is a win. A top cut earns points only through places.</small>
    <div class="columns">
      <${Field}
        label="Points for places"
        name="places"
        pattern="[0-9, ]*"
        placeholder="None"
        hint="From first place down, such as 5, 3, 1."
        defaultValue=${points.places.join(", ")}
      />
      <${Field}
        label="Best events that count"
        name="best_events"
        type="number"
        min="1"
        max="1000"
        placeholder="All"
        hint="So that a missed week costs nothing."
        defaultValue=${best}
      />
    </div>`;

export function NewLeague() {
  async function save(values) {
    const { id } = await post("/leagues", bodyOf(values), { token: staff().token });
    location.assign(`/leagues/${id}/members`);
  }
  const advice = "A season of events with one table. You can change its points at any time.";
  return html`<${OrganizerPage} title="New league" advice=${advice}>
    <${Form} submit="Create the league" onSubmit=${save}><${LeagueFields} league=${USUAL} /><//>
  <//>`;
}

export function Settings() {
  const { league, api } = useLeague();
  async function save(values) {
    await api.send("PATCH", api.base, bodyOf(values));
    toast("Saved. The table follows it, for past events too.");
  }
  const saveLog = () => api.download("/export", `league-${league.id}.jsonl`);
  return html`<div class="stack form-page">
    <section class="panel" aria-label="Settings">
      <${Form} onSubmit=${save}><${LeagueFields} league=${league} /><//>
    </section>
    <section class="panel stack tight">
      <h2>The record</h2>
      <p class="muted">
        The league's log with those of its finished events, which <code>turnback verify</code>
        checks. It holds names and decks, and no emails.
      </p>
      <div><${Action} icon="download" run=${saveLog}>Export<//></div>
    </section>
  </div>`;
}
