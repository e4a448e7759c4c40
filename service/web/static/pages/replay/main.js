import { html } from "../../lib/html.js";
import { MatchPage } from "../../match/page.js";
import { startPage } from "../../ui/shell.js";
import { Replay } from "./replay.js";

startPage(() => html`<${MatchPage}>${(match) => html`<${Replay} ...${match} />`}<//>`);
