// A league's public page. For its staff, the same page is the console.
import { count } from "../../lib/format.js";
import { html } from "../../lib/html.js";
import { memberOf } from "../../lib/tokens.js";
import { Shell } from "../../ui/shell.js";
import { TabLinks, usePlace } from "../../ui/tabs.js";
import { LinkButton } from "../tournaments/shared/parts.js";
import { Events, NextEventButton } from "./events.js";
import { scoringText, useLeague } from "./league.js";
import { Members } from "./members.js";
import { Penalties } from "./penalties.js";
import { Settings } from "./settings.js";
import { Standings } from "./standings.js";

const TABS = {
  standings: { text: "Standings", View: Standings },
  events: { text: "Events", View: Events },
  members: { text: "Members", View: Members, needs: "is_staff" },
  penalties: { text: "Penalties", View: Penalties, needs: "is_judge" },
  settings: { text: "Settings", View: Settings, needs: "is_staff" },
};
export const TAB_PATHS = ["", ...Object.keys(TABS)];

export function LeaguePage() {
  const { league, api } = useLeague();
  const { place, follow } = usePlace();
  const offered = Object.entries(TABS).filter(([, { needs }]) => !needs || league[needs]);
  const [current, { View }] = offered.find(([name]) => name === place.tab) ?? offered[0];
  return html`<${Shell} title=${league.name}>
    <header class="event-heading">
      <div class="stack tight">
        <p class="eyebrow">
          League · ${count(league.members, "member")} · ${count(league.events, "event")} played
        </p>
        <h1>${league.name}</h1>
        <small>${scoringText(league)}</small>
      </div>
      <div class="row">
        ${memberOf(league.id) && html`<${LinkButton} look="primary" href="${api.base}/me">My page<//>`}
        ${league.is_staff && html`<${NextEventButton} />`}
      </div>
    </header>
    <div class="stack">
      <${TabLinks}
        label="League"
        base=${api.base}
        tabs=${offered}
        current=${current}
        follow=${follow}
      />
      <${View} />
    </div>
  <//>`;
}
