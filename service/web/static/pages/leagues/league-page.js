// A league's public page. For its staff, the same page is the console.
import { count } from "../../lib/format.js";
import { useWindowEvent } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { memberOf } from "../../lib/tokens.js";
import { Shell } from "../../ui/shell.js";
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

const tabInAddress = () => location.pathname.split("/")[3];

export function LeaguePage() {
  const { league, api } = useLeague();
  const [asked, setAsked] = useState(tabInAddress);
  useWindowEvent("popstate", () => setAsked(tabInAddress()));
  const offered = Object.entries(TABS).filter(([, { needs }]) => !needs || league[needs]);
  const [current, { View }] = offered.find(([name]) => name === asked) ?? offered[0];
  function follow(click) {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    history.pushState(null, "", click.currentTarget.href);
    setAsked(tabInAddress());
  }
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
      <nav class="tabs" aria-label="League">
        ${offered.map(
          ([name, { text }]) =>
            html`<a
              href="${api.base}/${name}"
              aria-current=${name === current ? "page" : null}
              onClick=${follow}
              >${text}</a
            >`,
        )}
      </nav>
      <${View} />
    </div>
  <//>`;
}
