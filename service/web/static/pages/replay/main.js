import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { matchIdInPath, openMatch } from "../../match/data.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Loaded } from "../../ui/states.js";
import { Replay } from "./replay.js";

function Page() {
  const opened = useLoad(() => openMatch(matchIdInPath()), []);
  return html`<${Shell} wide
    ><${Loaded} load=${opened}>${(match) => html`<${Replay} ...${match} />`}<//><//
  >`;
}

startPage(Page);
