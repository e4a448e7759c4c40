import { count, momentText, words } from "../../lib/format.js";
import { html, useState } from "../../lib/html.js";
import { makesEvents, organizes } from "../../lib/tokens.js";
import { linkTo, Listing, ListLink, MatchRows } from "../../match/list.js";
import { Checkbox, Choice } from "../../ui/forms.js";
import { Empty } from "../../ui/states.js";

const EVENT_BADGES = {
  registration: ["info", "Sign-up"],
  running: ["good", "Running"],
  finished: ["", "Finished"],
};

export function Matches({ token }) {
  const [status, setStatus] = useState("playing");
  const empty = html`<${Empty}
    title=${status === "finished" ? "No replays yet" : `No match is ${status}`}
    >Start one above, and it shows here for anyone to watch.<//
  >`;
  return html`<section class="panel stack tight">
    <div class="row spread list-head">
      <h2>Matches</h2>
      <${Choice}
        label="Show"
        value=${status}
        onValue=${setStatus}
        options=${[
          ["playing", "Live"],
          ["paused", "Paused"],
          ["finished", "Replays"],
        ]}
      />
    </div>
    <${Listing} name="matches" query=${{ status }} token=${token} empty=${empty}>
      ${(matches) => html`<${MatchRows} matches=${matches} link=${linkTo} />`}
    <//>
    <div class="row"><a href="/search">Find matches</a><a href="/statistics">Statistics</a></div>
  </section>`;
}

function eventRow(event) {
  const [tone, text] = EVENT_BADGES[event.status];
  const facts = [
    words(event.format),
    count(event.players, "player"),
    event.status === "registration" && event.starts_at && momentText(event.starts_at),
    event.status === "running" && `round ${event.round}`,
    event.winner_name && `won by ${event.winner_name}`,
    event.unlisted && "unlisted",
  ];
  return html`<${ListLink}
    key=${event.id}
    href="/tournaments/${event.id}"
    title=${event.name}
    facts=${facts}
  >
    <span class="badge ${tone}">${text}</span>
  <//>`;
}

export function Events({ holder }) {
  const [archived, setArchived] = useState(false);
  const advice = makesEvents(holder)
    ? "Make one, on paper or online."
    : "An organizer can sign in and make one.";
  return html`<section class="panel stack tight">
    <h2>Events</h2>
    <${Listing}
      name="tournaments"
      query=${archived ? { archived } : {}}
      token=${holder?.token}
      empty=${archived ? html`<${Empty} icon="trophy" title="No archived events">Archive one under its Settings.<//>` : html`<${Empty} icon="trophy" title="No events yet">${advice}<//>`}
    >
      ${(events) => events.map(eventRow)}
    <//>
    ${organizes(holder) && html`<${Checkbox} label="Archived events" checked=${archived} onValue=${setArchived} />`}
  </section>`;
}
