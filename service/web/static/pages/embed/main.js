// A read-only replay for other sites to frame. It never has a token: see early-embed.js.
import { get } from "../../lib/api.js";
import { useLoad, useTitle } from "../../lib/hooks.js";
import { html, render, useErrorBoundary, useLayoutEffect, useState } from "../../lib/html.js";
import { guardTaps } from "../../lib/taps.js";
import { loadGames, useFrames } from "../../match/data.js";
import { ImportedBadge, viewpoints } from "../../match/heading.js";
import { Moment } from "../../match/moment.js";
import { matchTitle } from "../../match/words.js";
import { Failure, Loaded } from "../../ui/states.js";
import { useNotes } from "../replay/notes.js";
import { replayLink } from "../replay/share.js";
import { Dock, firstViewpoint, useStepping } from "../replay/stepping.js";
import { Stage } from "./stage.js";

const MATCH = `/matches/${location.pathname.split("/")[3]}`;
/** It asks rather than streams, since a page of frames would use up the browser's connections. */
const NEWS_MS = 5000;

async function loadMatch() {
  const [position, { games }] = await Promise.all([get(MATCH), loadGames()]);
  return { position, game: games.find(({ id }) => id === position.game) };
}

function Viewer({ position, game, story, children }) {
  const stepping = useStepping(story.frames, false);
  const { notes } = useNotes(position);
  const link = replayLink(position.id, stepping.seq, story.viewer, "log");
  return html`<header class="embed-head">
      <h1>${matchTitle(position)}</h1>
      <${ImportedBadge} position=${position} />
      <span class="muted grow">${game.name}</span>
      ${children}
      <a href=${link} aria-label="Open this replay in turnback">
        <img src="/static/icon.svg" alt="" width="18" height="18" />Open
      </a>
    </header>
    <${Stage}><${Moment} position=${position} story=${story} seq=${stepping.seq} /><//>
    <${Dock} stepping=${stepping} position=${position} game=${game} notes=${notes} />`;
}

function Embedded({ position, game }) {
  const options = viewpoints(position, null, null);
  const [view, setView] = useState(firstViewpoint(position, options));
  useTitle(`Replay: ${matchTitle(position)}`);
  const viewpoint =
    options.length > 1 &&
    html`<select
      aria-label="Viewpoint"
      value=${view}
      onChange=${(event) => setView(event.target.value)}
    >
      ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>`;
  return html`<${Loaded} load=${useFrames(position, view)}
    >${(story) => html`<${Viewer} ...${{ position, game, story }}>${viewpoint}<//>`}<//
  >`;
}

function Page() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  const load = useLoad(loadMatch, []);
  useLayoutEffect(() => {
    const position = load.data?.position;
    if (!position || position.imported || ["finished", "void"].includes(position.status))
      return undefined;
    const timer = setTimeout(load.reload, NEWS_MS);
    return () => clearTimeout(timer);
  }, [load.data]);
  return html`<main class="embed">
    ${
      error
        ? html`<${Failure} problem=${error} retry=${() => location.reload()} />`
        : html`<${Loaded} load=${load}>${(match) => html`<${Embedded} ...${match} />`}<//>`
    }
  </main>`;
}

guardTaps();
render(html`<${Page} />`, document.getElementById("app"));
