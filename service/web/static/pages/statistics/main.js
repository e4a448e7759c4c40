import { get } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { loadGames } from "../../match/data.js";
import { addressOf, FindingTabs, useFilters, withoutBlanks } from "../../match/finding.js";
import { Choice, Select } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Empty, Failure, Loaded } from "../../ui/states.js";
import { Cards } from "./cards.js";
import { Decks, GoingFirst, Matchups } from "./decks.js";

/** The newest events of a game, and the chosen one even if it is old or unlisted. */
async function loadEvents(game, chosen) {
  const token = staff()?.token;
  const { tournaments } = await get("/tournaments", { token, query: { limit: 200 } });
  const events = tournaments.filter((event) => event.game === game);
  if (!chosen || events.some(({ id }) => id === chosen)) return events;
  return [await get(`/tournaments/${encodeURIComponent(chosen)}`), ...events];
}

function Filters({ games, game, query, onChange }) {
  const { mode = "", tournament = "", players } = query;
  const events = useLoad(() => loadEvents(game.id, tournament), [game, tournament]).data ?? [];
  const change = (name) => (value) => onChange({ game: game.id, ...query, [name]: value });
  const options = (things) => things.map(({ id, name }) => [id, name]);
  return html`<section class="panel statistics-filters">
    <${Select}
      label="Game"
      options=${options(games)}
      value=${game.id}
      onValue=${(id) => onChange({ game: id, players })}
    />
    <${Select}
      label="Mode"
      options=${[["", "All modes"], ...options(game.modes)]}
      value=${mode}
      onValue=${change("mode")}
    />
    <${Select}
      label="Event"
      options=${[["", "All matches"], ...options(events)]}
      value=${tournament}
      onValue=${change("tournament")}
    />
    <${Choice}
      label="Played by"
      options=${[
        ["people", "People"],
        ["bots", "Bots"],
      ]}
      value=${players}
      onValue=${change("players")}
    />
  </section>`;
}

function Figures({ game, query, stats }) {
  const isOfBots = query.players === "bots";
  if (stats.games === 0) {
    return html`<${Empty} title="No games are counted yet">
      A match counts once it is revealed, unless it was imported, forked, seeded or edited.
      ${isOfBots ? "" : "A game with a bot in any seat is under Bots."}
    <//>`;
  }
  const searchFor = (more) =>
    addressOf("/search", { game: game.id, tournament: query.tournament, ...more });
  const section = (table, title, contents) =>
    html`<section class="panel stack tight">
      <div class="row spread">
        <h2>${title}</h2>
        <a
          class="button small"
          href=${addressOf(`/api/v1/games/${game.id}/stats`, { ...query, format: "csv", table })}
          aria-label="${title} as CSV"
          download
          ><${Icon} name="download" />CSV</a
        >
      </div>
      ${contents}
    </section>`;
  return html`<p role="status">
      <b>${count(stats.games, "revealed game")}</b>
      ${isOfBots ? "with a bot in at least one seat." : "between people."}
      <span class="muted">
        A dot is a win rate, its bar is the 95% interval, and the line marks 50%. A bar is coloured
        only if it lies wholly to one side.
      </span>
    </p>
    ${stats.first.games > 0 && section("first", "Going first", html`<${GoingFirst} rate=${stats.first} />`)}
    ${section("decks", "Decks", html`<${Decks} decks=${stats.decks} searchFor=${searchFor} />`)}
    ${stats.matchups.length > 0 && section("matchups", "Deck against deck", html`<${Matchups} matchups=${stats.matchups} />`)}
    ${section("cards", "Cards", html`<${Cards} cards=${stats.cards} searchFor=${searchFor} />`)}`;
}

function Statistics({ games, filters, onChange }) {
  const game = games.find(({ id }) => id === filters.game) ?? games[0];
  const { mode, tournament, players = "people" } = filters;
  const query = withoutBlanks({ mode, tournament, players });
  // Kept together, so that the old figures never show under the new filters' words.
  const load = useLoad(
    async () => ({ game, query, stats: await get(`/games/${game.id}/stats`, { query }) }),
    [filters],
  );
  return html`<${Filters} games=${games} game=${game} query=${query} onChange=${onChange} /> ${
      load.problem
        ? html`<${Failure} problem=${load.problem} retry=${load.reload} />`
        : html`<${Loaded} load=${load}>${(data) => html`<${Figures} ...${data} />`}<//>`
    }`;
}

function Page() {
  const [filters, setFilters] = useFilters();
  const draw = ({ games }) =>
    html`<${Statistics} games=${games} filters=${filters} onChange=${setFilters} />`;
  return html`<${Shell} title="Statistics">
    <h1 class="visually-hidden">Statistics</h1>
    <${FindingTabs} ...${filters} />
    <${Loaded} load=${useLoad(loadGames, [])}>${draw}<//>
  <//>`;
}

startPage(Page);
