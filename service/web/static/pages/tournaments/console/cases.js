// The Cases tab: every call and penalty of the event, and the policy behind the penalties.
import { CaseRows } from "../../../cases/list.js";
import { PenaltyList } from "../../../cases/penalties.js";
import { getAll } from "../../../lib/api.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { Loaded } from "../../../ui/states.js";
import { useEvent, useLive } from "../shared/live.js";
import { Search, usePages } from "../shared/parts.js";
import { matcher } from "../shared/words.js";
import { Policy } from "./policy.js";

export function Cases() {
  const { event, api, version } = useEvent();
  const { base, token } = api;
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const query = { status: "all", tournament: event.id, limit: 200 };
  const calls = useLoad(() => getAll("/disputes", "disputes", { token, query }), [version]);
  const given = useLive("/penalties", { cautions: true });
  const found = (given.data?.penalties ?? []).filter(({ name }) => matches(name)).reverse();
  const [penalties, pager] = usePages(found, search);
  const drawCalls = (all) =>
    html`<${CaseRows}
      disputes=${all.filter(({ names }) => names.some(matches))}
      empty="No judge has been called."
    />`;
  const drawPenalties = () =>
    html`<${PenaltyList}
      penalties=${penalties}
      empty="None. Give one from a case, or from a player under Players."
      showsName
      tools=${{ base, token, onChanged: given.reload }}
    />`;
  return html`<div class="columns case-columns">
    <div class="stack">
      <${Search} label="Find a player" onValue=${setSearch} />
      <section class="panel stack tight" aria-label="Cases">
        <h2>Cases</h2>
        <${Loaded} load=${calls}>${drawCalls}<//>
      </section>
      <section class="panel stack tight" aria-label="Penalties">
        <h2>Penalties</h2>
        <${Loaded} load=${given}>${drawPenalties}<//>${pager}
      </section>
    </div>
    <${Policy} />
  </div>`;
}
