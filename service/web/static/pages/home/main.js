import { get } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { forget, makesEvents, organizes, staff } from "../../lib/tokens.js";
import { loadGames } from "../../match/data.js";
import { Keys } from "../../ui/keys.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Loaded } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { CardImport } from "./card-import.js";
import { OpenExport } from "./files.js";
import { Leagues } from "./leagues.js";
import { Events, Matches } from "./lists.js";
import { NewMatch } from "./new-match.js";
import { NextSteps } from "./next-steps.js";
import { OwnEvents, OwnGames } from "./own.js";
import { SigningKeys } from "./signing-keys.js";

async function whoAmI() {
  const holder = staff();
  try {
    return { holder, openPlay: (await get("/whoami", { token: holder?.token })).open_play };
  } catch (problem) {
    if (problem.status !== 401) throw problem;
    forget(holder);
    toast(`The key “${holder.name}” no longer works, so it has been signed out.`, "bad");
    return whoAmI();
  }
}

function Home({ holder, openPlay, games, bots }) {
  const isAdmin = holder?.role === "admin";
  const steps = html`<${NextSteps} holder=${holder} mayStart=${openPlay || makesEvents(holder)} />`;
  return html`${holder && steps}<${OwnEvents} /><${OwnGames} />${!holder && steps}
    <${NewMatch} games=${games} bots=${bots} holder=${holder} openPlay=${openPlay} />
    <div class="columns home-columns">
      <div class="stack">
        <${Matches} token=${holder?.token} /><${OpenExport} holder=${holder} />
      </div>
      <div class="stack">
        <${Events} holder=${holder} />
        <${Leagues} holder=${holder} />
        ${organizes(holder) && html`<${Keys} token=${holder.token} isAdmin=${isAdmin} />`}
        ${isAdmin && html`<${SigningKeys} token=${holder.token} />`}
        ${isAdmin && html`<${CardImport} games=${games} token=${holder.token} />`}
        ${
          isAdmin &&
          html`<section class="panel stack tight">
            <h2>Card pictures</h2>
            <p class="muted">Add them from a folder or a zip, or use the card file's own links.</p>
            <div><a class="button" href="/pictures">Manage pictures</a></div>
          </section>`
        }
      </div>
    </div>`;
}

function Page() {
  const load = useLoad(
    async () => Object.assign({}, ...(await Promise.all([whoAmI(), loadGames()]))),
    [],
  );
  return html`<${Shell}>
    <div class="hero">
      <h1>Every move on record.</h1>
      <p class="muted">Play a card game, replay any moment, and let a judge turn it back.</p>
    </div>
    <${Loaded} load=${load}>${(data) => html`<${Home} ...${data} />`}<//>
  <//>`;
}

startPage(Page);
