import { html } from "../../lib/html.js";
import { MatchPage } from "../../match/page.js";
import { startPage } from "../../ui/shell.js";
import { readInvite } from "./invite.js";
import { Join } from "./join.js";
import { Table } from "./table.js";

function Page({ prepared: invited }) {
  const isJoining = invited?.taken === false;
  function draw(match) {
    const View = isJoining && match.position.status === "waiting" ? Join : Table;
    return html`<${View} ...${match} invited=${invited} />`;
  }
  return html`<${MatchPage} isJoining=${isJoining}>${draw}<//>`;
}

startPage(Page, readInvite);
