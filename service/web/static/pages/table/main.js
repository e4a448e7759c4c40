import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { linkSecret } from "../../lib/tokens.js";
import { matchIdInPath, openMatch } from "../../match/data.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Loaded } from "../../ui/states.js";
import { Join } from "./join.js";
import { Table } from "./table.js";

const invite = linkSecret("invite");

function Page() {
  const opened = useLoad(() => openMatch(matchIdInPath()), []);
  const draw = (match) =>
    html`<${invite && match.position.status === "waiting" ? Join : Table}
      ...${match}
      invite=${invite}
    />`;
  return html`<${Shell} wide><${Loaded} load=${opened}>${draw}<//><//>`;
}

startPage(Page);
