import { html } from "../../lib/html.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Failure } from "../../ui/states.js";
import { Cards } from "./cards.js";
import { WithLeague } from "./league.js";
import { LeaguePage, TAB_PATHS } from "./league-page.js";
import { MemberPage, OwnPage } from "./member-page.js";
import { NewLeague } from "./settings.js";

const [, , id, view = "", memberId] = location.pathname.split("/");

function Page() {
  if (id === "new") return html`<${NewLeague} />`;
  const page = (Shown, props) => html`<${WithLeague} id=${id} Page=${Shown} ...${props} />`;
  if (view === "me") return page(OwnPage);
  if (view === "cards") return page(Cards);
  if (view === "members" && memberId) return page(MemberPage, { memberId });
  if (TAB_PATHS.includes(view)) return page(LeaguePage);
  const problem = { status: 404, message: "A league has no such page." };
  return html`<${Shell} title="Not found"><${Failure} problem=${problem} /><//>`;
}

startPage(Page);
