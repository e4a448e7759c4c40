// A transparent page for a broadcast: `?delay=SECONDS&edge=bottom#token=CASTER'S KEY`.
import { get, serverNow } from "../../lib/api.js";
import { sleep } from "../../lib/browser.js";
import { useLoad, useNow, useStream } from "../../lib/hooks.js";
import { classes, html, render, useRef } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { loadGames } from "../../match/data.js";
import { air } from "./airing.js";
import { Scoreboard } from "./scoreboard.js";

const MATCH = `/matches/${location.pathname.split("/")[3]}`;
const TICK_MS = 200;
const TOO_EARLY_RETRY_MS = 1000;
const asked = new URLSearchParams(location.search);
// The key stays in the address, unlike on other pages: a link copied without it would run live.
const token =
  new URLSearchParams(location.hash.slice(1)).get("token") ??
  (staff()?.role === "caster" ? staff().token : undefined);

async function positionOnceDue() {
  for (;;) {
    try {
      return await get(MATCH, { token, query: { as: "public" } });
    } catch (problem) {
      if (problem.code !== "too_early") throw problem;
      await sleep(TOO_EARLY_RETRY_MS);
    }
  }
}

/** A bad key or delay is an error. Going on without it would put the game on the air too soon. */
async function open() {
  const ownDelay = Number(asked.get("delay"));
  if (!(ownDelay >= 0 && ownDelay <= 86_400))
    throw new Error("The delay must be a number of seconds, from 0 to 86400.");
  if (token === "") throw new Error("The link is cut short: its key is missing.");
  const [{ delay_s: keysDelay }, { games }] = await Promise.all([
    get("/whoami", { token }),
    loadGames(),
  ]);
  const { game, tournament: link } = await positionOnceDue();
  return {
    game: games.find(({ id }) => id === game),
    table: link && `/tournaments/${link.id}/rounds/${link.round}/tables/${link.table}`,
    delayMs: 1000 * Math.max(ownDelay, keysDelay),
  };
}

const Message = ({ children }) => html`<p class="overlay-line" role="status">${children}</p>`;

function Live({ game, table, delayMs }) {
  const state = useRef({ waiting: [] });
  /** By match: the table's games as they stood when its first position came. */
  const tableGames = useRef({});
  const { problem } = useStream(
    `${table ?? MATCH}/stream`,
    { token, query: { as: "public" } },
    (position) => {
      // A table whose games were all voided sends itself.
      if (position.seats) state.current.waiting.push(position);
    },
  );
  useNow(TICK_MS);
  const latestId = (state.current.waiting.at(-1) ?? state.current.shown)?.id;
  useLoad(async () => {
    if (table && latestId) tableGames.current[latestId] = (await get(table, { token })).games;
  }, [latestId]);
  state.current = air(state.current, serverNow(), delayMs);
  const { shown } = state.current;
  if (problem) return html`<${Message}>${problem.message}<//>`;
  if (!shown) return html`<${Message}>Waiting for the match<//>`;
  return html`<${Scoreboard}
    position=${shown}
    game=${game}
    tableGames=${tableGames.current[shown.id]}
    now=${serverNow() - delayMs}
  />`;
}

function Page() {
  const { data, problem } = useLoad(open, []);
  return html`<main class=${classes("overlay", asked.get("edge") === "bottom" && "at-bottom")}>
    ${
      data
        ? html`<${Live} ...${data} />`
        : html`<${Message}>${problem?.message ?? "Waiting for the match"}<//>`
    }
  </main>`;
}

addEventListener("hashchange", () => location.reload());
render(html`<${Page} />`, document.getElementById("app"));
