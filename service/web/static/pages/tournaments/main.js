import { html } from "../../lib/html.js";
import { signInAsMember } from "../../lib/members.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Failure } from "../../ui/states.js";
import { ImportEvent } from "./console/import-event.js";
import { NewEvent } from "./console/new.js";
import { EventPage, TAB_PATHS } from "./event-page.js";
import { Join } from "./player/join.js";
import { OwnPage } from "./player/own-page.js";
import { PRINTS, PrintPage } from "./venue/print-page.js";
import { Projector } from "./venue/projector.js";

const [, , id, view = "", sheet] = location.pathname.split("/");
const PAGES = { join: Join, me: OwnPage, projector: Projector };

function Page() {
  if (id === "new") return html`<${NewEvent} />`;
  if (id === "import") return html`<${ImportEvent} />`;
  if (Object.hasOwn(PAGES, view)) return html`<${PAGES[view]} id=${id} />`;
  if (view === "print" && Object.hasOwn(PRINTS, sheet)) {
    return html`<${PrintPage} id=${id} sheet=${sheet} />`;
  }
  if (TAB_PATHS.includes(view)) return html`<${EventPage} id=${id} />`;
  const problem = { status: 404, message: "An event has no such page." };
  return html`<${Shell} title="Not found"><${Failure} problem=${problem} /><//>`;
}

startPage(Page, () => signInAsMember(id));
