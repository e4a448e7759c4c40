import { get, getAll } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { loadGames } from "../../match/data.js";
import { Select } from "../../ui/forms.js";
import { Shell, SignInButton, startPage } from "../../ui/shell.js";
import { Empty, Loaded } from "../../ui/states.js";
import { AddPictures } from "./adding.js";
import { Gallery } from "./gallery.js";
import { Links } from "./links.js";

function GamePictures({ game, token }) {
  const path = `/games/${game}`;
  const cards = useLoad(
    () => getAll(`${path}/cards`, "cards", { token, query: { limit: 1000 } }),
    [],
  );
  const listing = useLoad(() => get(`${path}/pictures`, { token }), []);
  const shared = { path, token, onChange: listing.reload };
  return html`<div class="columns picture-sources">
      <${AddPictures} ...${shared} /><${Links} ...${shared} />
    </div>
    <${Loaded} load=${listing.data ? cards : listing}>
      ${(all) => html`<${Gallery} cards=${all} listing=${listing.data} ...${shared} />`}
    <//>`;
}

function Pictures({ games, token }) {
  const asked = new URLSearchParams(location.search).get("game");
  const [game, setGame] = useState(games.some(({ id }) => id === asked) ? asked : "");
  function choose(id) {
    history.replaceState(null, "", `?${new URLSearchParams({ game: id })}`);
    setGame(id);
  }
  return html`<div class="picture-game">
      <${Select}
        label="Game"
        options=${[["", "Choose a game…"], ...games.map(({ id, name }) => [id, name])]}
        value=${game}
        onValue=${choose}
      />
    </div>
    ${game && html`<${GamePictures} key=${game} game=${game} token=${token} />`}`;
}

function Page() {
  const holder = staff();
  const load = useLoad(loadGames, []);
  return html`<${Shell}>
    <h1>Card pictures</h1>
    ${
      holder?.role === "admin"
        ? html`<${Loaded} load=${load}>
            ${({ games }) => html`<${Pictures} games=${games} token=${holder.token} />`}
          <//>`
        : html`<${Empty} icon="key" title="This page is for the admin"><${SignInButton} /><//>`
    }
  <//>`;
}

startPage(Page);
