// `/learn/GAME` is "How to play", and `/learn/GAME/rules` has the full rules.
import { Lessons } from "../../learn/lessons.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { loadGames } from "../../match/data.js";
import { Select } from "../../ui/forms.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Empty, Loaded } from "../../ui/states.js";
import { Rulebook } from "./rulebook.js";

function HowToPlay({ game }) {
  const asked = new URLSearchParams(location.search).get("mode");
  const [mode, setMode] = useState((game.modes.find(({ id }) => id === asked) ?? game.modes[0]).id);
  function choose(id) {
    history.replaceState(null, "", `?mode=${id}`);
    setMode(id);
  }
  const modes = game.modes.map(({ id, name }) => [id, name]);
  return html`<header class="stack tight">
      <h1>How to play ${game.name}</h1>
      <p class="muted">
        ${game.summary}
        ${game.minutes && `A game takes about ${game.minutes.join(" to ")} minutes.`}
      </p>
      ${modes.length > 1 && html`<${Select} label="Mode" options=${modes} value=${mode} onValue=${choose} />`}
    </header>
    <${Lessons} game=${game} mode=${mode} heading="h2" />
    <p><a class="button primary" href="/?game=${game.id}&mode=${mode}">Play ${game.name}</a></p>`;
}

function Learn() {
  const [, , id, part] = location.pathname.split("/");
  const load = useLoad(loadGames, []);
  const game = load.data?.games.find((known) => known.id === id);
  const draw = () =>
    game
      ? html`<div class="stack learn"><${part ? Rulebook : HowToPlay} game=${game} /></div>`
      : html`<${Empty} title="This server has no such game"><a href="/">See its games</a><//>`;
  return html`<${Shell} title=${game && `${part ? "The rules of" : "How to play"} ${game.name}`}>
    <${Loaded} load=${load}>${draw}<//>
  <//>`;
}

startPage(Learn);
