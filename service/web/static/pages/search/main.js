import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { loadGames } from "../../match/data.js";
import { FindingTabs, useFilters } from "../../match/finding.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Loaded } from "../../ui/states.js";
import { SearchForm } from "./form.js";
import { Results } from "./results.js";

function Page() {
  const [filters, setFilters] = useFilters();
  const load = useLoad(loadGames, []);
  const key = JSON.stringify(filters);
  const draw = ({ games }) =>
    html`<${SearchForm} games=${games} filters=${filters} onSearch=${setFilters} />
      <${Results} key=${key} filters=${filters} />`;
  return html`<${Shell} title="Search">
    <h1 class="visually-hidden">Find matches</h1>
    <${FindingTabs} ...${filters} />
    <${Loaded} load=${load}>${draw}<//>
  <//>`;
}

startPage(Page);
