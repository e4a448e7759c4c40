import { html, useState } from "../../../lib/html.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { TableDialog } from "../console/table-dialog.js";
import { useEvent, useLive } from "../shared/live.js";
import { Search } from "../shared/parts.js";
import { eliminates, matcher } from "../shared/words.js";
import { layOut, openingNodes } from "./bracket-layout.js";
import { BracketPart } from "./bracket.js";
import { Earlier } from "./standings.js";

const USUAL_TALLEST = 32;

export function BracketTab({ at, follow }) {
  const { event } = useEvent();
  const load = useLive("/bracket", { at });
  const draw = (bracket) =>
    bracket.nodes.length > 0
      ? html`<${Drawn} bracket=${bracket} isPast=${Boolean(at)} />`
      : html`<${Empty} icon="branch" title="No bracket yet">
          ${
            eliminates(event)
              ? "It is drawn when round 1 is published."
              : `The top ${event.top_cut} are seeded here after round ${event.rounds}. Until then, follow the standings.`
          }
        <//>`;
  return html`<${Earlier} at=${at} follow=${follow} /><${Loaded} load=${load}>${draw}<//>`;
}

function Drawn({ bracket, isPast }) {
  const { isJudge, open } = useEvent();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState(USUAL_TALLEST);
  const opening = openingNodes(bracket);
  const tallest = Math.min(chosen, opening);
  const sizes = [];
  for (let size = opening; size >= 4; size /= 2) sizes.push(size);
  const matches = matcher(search);
  const isLit = ({ name }) => search.trim() !== "" && matches(name);
  const onTable = isJudge && !isPast && ((table) => open(TableDialog, { table }));
  return html`<section class="panel stack" aria-label="Bracket">
    <div class="toolbar">
      <${Search} label="Follow a name" value=${search} onValue=${setSearch} />
      ${
        sizes.length > 1 &&
        html`<select
          aria-label="First round shown"
          value=${tallest}
          onChange=${({ target }) => setChosen(Number(target.value))}
        >
          ${sizes.map(
            (size) =>
              html`<option value=${size}>
                ${size === opening ? "Whole bracket" : `From the last ${2 * size}`}
              </option>`,
          )}
        </select>`
      }
    </div>
    ${layOut(bracket, tallest).map(
      (part) =>
        html`${part.title && html`<h2>${part.title}</h2>`}
          <div class="scroll-x" tabindex="0" role="group" aria-label=${part.title ?? "Rounds"}>
            <${BracketPart}
              part=${part}
              champion=${bracket.winner}
              isLit=${isLit}
              onTable=${onTable}
            />
          </div>`,
    )}
  </section>`;
}
