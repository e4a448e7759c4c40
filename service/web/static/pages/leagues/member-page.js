// One member's season: on their own phone, or in the console.
import { count } from "../../lib/format.js";
import { html, useLayoutEffect } from "../../lib/html.js";
import { signOutMember } from "../../lib/members.js";
import { memberOf } from "../../lib/tokens.js";
import { Shell, SignInButton } from "../../ui/shell.js";
import { Empty, Loaded } from "../../ui/states.js";
import { Button, LinkButton, Name } from "../tournaments/shared/parts.js";
import { ordinal } from "../tournaments/shared/words.js";
import { eventFacts } from "./events.js";
import { History } from "./history.js";
import { dateText, scoringText, signed, useLeague, useLeagueRoute } from "./league.js";
import { MemberTools } from "./member-tools.js";
import { Penalties } from "./penalties.js";

export function OwnPage() {
  const { league, api } = useLeague();
  const holder = memberOf(league.id);
  if (holder) return html`<${Own} holder=${holder} />`;
  return html`<${Shell} title="My page">
    <${Empty} icon="key" title="This browser is not signed in">
      <p>Scan your member's card. If you have lost it, the organizer can make you a new one.</p>
      <div class="row"><${SignInButton} /><${LinkButton} href=${api.base}>Standings<//></div>
    <//>
  <//>`;
}

function Own({ holder }) {
  const { league, api } = useLeague();
  const { token } = holder;
  const load = useLeagueRoute("/me", { token, isLive: true });
  const isRefused = load.problem?.status === 401;
  useLayoutEffect(() => void (isRefused && signOutMember(holder)), [isRefused]);
  function signOut() {
    signOutMember(holder);
    location.assign(api.base);
  }
  const draw = (member) =>
    html`<div class="stack phone-page">
      <${Heading} member=${member} />
      ${member.open_events.map((event) => html`<${OpenEvent} key=${event.id} event=${event} />`)}
      <${Season} member=${member} token=${token} isOwn />
      <${LinkButton} href=${api.base}>Standings<//>
      <${Button} look="quiet" onClick=${signOut}>Sign out of this browser<//>
    </div>`;
  return html`<${Shell} title="My page · ${league.name}">
    <${Loaded} load=${isRefused ? { problem: load.problem } : load}>${draw}<//>
  <//>`;
}

export function MemberPage({ memberId }) {
  const { league, api } = useLeague();
  const load = useLeagueRoute(`/members/${memberId}`);
  const draw = (member) =>
    html`<div class="stack form-page">
      <${Heading} member=${member} />
      ${!member.erased && html`<${MemberTools} member=${member} />`}
      <${Season} member=${member} token=${api.token} />
      <${Penalties} member=${member.id} />
    </div>`;
  return html`<${Shell} title="${load.data?.name ?? "Member"} · ${league.name}">
    <${Loaded} load=${load}>${draw}<//>
  <//>`;
}

function Heading({ member }) {
  const { league, api } = useLeague();
  return html`<header>
    <a href=${api.base}>${league.name}</a>
    <h1><${Name}>${member.name}<//></h1>
    <small class="name">${[member.email, member.external_id].filter(Boolean).join(" · ")}</small>
  </header>`;
}

function OpenEvent({ event }) {
  const base = `/tournaments/${event.id}`;
  const step = (path, text) =>
    html`<${LinkButton} look="primary" href="${base}/${path}">${text}<//>`;
  function next() {
    if (event.entered) return step("me", event.status === "running" ? "My table" : "My entry");
    if (event.sign_up) return step("join", "Sign up");
    return html`<small>Ask the organizer to enter you.</small>`;
  }
  return html`<section class="panel row spread" aria-label=${event.name}>
    <a class="list-link" href=${base}>
      <span class="eyebrow">${event.status === "running" ? "Under way" : "Coming up"}</span>
      <b>${event.name}</b><small>${eventFacts(event)}</small>
    </a>
    ${next()}
  </section>`;
}

function Season({ member, token, isOwn }) {
  const { league } = useLeague();
  const figure = (label, value) =>
    html`<div>
      <dt class="eyebrow">${label}</dt>
      <dd>${value}</dd>
    </div>`;
  const adjustment = ({ id, points, reason, at }) =>
    html`<li key=${id}>
      <div class="grow name">
        ${reason}
        <p><small>By staff, ${dateText(at)}</small></p>
      </div>
      <strong>${signed(points)}</strong>
    </li>`;
  return html`<section class="panel stack tight" aria-label="Season">
    <dl class="figures">
      ${figure(`Of ${count(league.members, "member")}`, member.rank ? ordinal(member.rank) : "–")}
      ${figure("Points", member.points)} ${figure("Events", member.events)}
    </dl>
    ${
      member.adjustments.length > 0 &&
      html`<ul class="list" aria-label="Adjustments">
        ${member.adjustments.map(adjustment)}
      </ul>`
    }
    <${History} member=${member} token=${token} isOwn=${isOwn} />
    <small>${scoringText(league)}</small>
  </section>`;
}
