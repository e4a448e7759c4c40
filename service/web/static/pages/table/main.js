import { html } from "../../lib/html.js";
import { linkSecret } from "../../lib/tokens.js";
import { MatchPage } from "../../match/page.js";
import { startPage } from "../../ui/shell.js";
import { Join } from "./join.js";
import { Table } from "./table.js";

const invite = linkSecret("invite");

function draw(match) {
  const View = invite && match.position.seats.some(({ taken }) => !taken) ? Join : Table;
  return html`<${View} ...${match} invite=${invite} />`;
}

startPage(() => html`<${MatchPage}>${draw}<//>`);
