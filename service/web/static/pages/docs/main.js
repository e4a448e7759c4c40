import { get } from "../../lib/api.js";
import { words } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../lib/html.js";
import { loadGames } from "../../match/data.js";
import { Field } from "../../ui/forms.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Empty, Loaded } from "../../ui/states.js";
import { Operation, operationsOf } from "./operation.js";
import { Folded, Prose, Shape } from "./schema.js";

const BASICS = [
  [
    "Tokens",
    "Send `Authorization: Bearer TOKEN`. Without one you are a spectator. Seats count from 0, and `seq` from 1.",
  ],
  [
    "Errors",
    "They are `application/problem+json`, with a stable `code`, a `detail` for people, and `errors` by field.",
  ],
  [
    "Retries",
    "A creating POST honours `Idempotency-Key`. After a 429 or a 503, wait for `Retry-After` seconds.",
  ],
];

function GameTable({ id }) {
  const load = useLoad(() => get(`/games/${id}/schema`), []);
  return html`<${Loaded} load=${load}
    >${(schema) => html`<${Shape} schema=${schema} root=${schema} />`}<//
  >`;
}

function Reference({ spec, games }) {
  const [search, setSearch] = useState("");
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  const terms = search.toLowerCase().split(/\s+/);
  const found = operationsOf(spec).filter(({ method, path, summary, description }) =>
    terms.every((term) =>
      [method, path, summary, description].join(" ").toLowerCase().includes(term),
    ),
  );
  const sections = spec.tags
    .map((tag) => ({ ...tag, operations: found.filter(({ tags }) => tags.includes(tag.name)) }))
    .filter(({ operations }) => operations.length);
  return html`<div class="reference">
    <nav class="stack tight" aria-label="Sections">
      <${Field} label="Find a route" type="search" value=${search} onValue=${setSearch} />
      <div class="contents">
        ${sections.map(
          ({ name, operations }) =>
            html`<a href="#${name}">${words(name)} <small>${operations.length}</small></a>`,
        )}
        <a href="#game-tables">Game tables</a>
        <a href="/api/v1/openapi.json">openapi.json</a>
      </div>
    </nav>
    <div class="stack loose">
      ${
        !search &&
        html`<div class="columns">
          ${BASICS.map(
            ([title, text]) =>
              html`<div>
                <h2 class="eyebrow">${title}</h2>
                <p><${Prose} text=${text} /></p>
              </div>`,
          )}
        </div>`
      }
      ${
        sections.length === 0 &&
        html`<${Empty} title="No route fits">Try one word, such as “rewind”.<//>`
      }
      ${sections.map(
        ({ name, description, operations }) =>
          html`<section id=${name} key=${name} class="stack tight">
            <div>
              <h2>${words(name)}</h2>
              <p class="muted">${description}</p>
            </div>
            <div class="routes">
              ${operations.map(
                (one) =>
                  html`<${Operation} key=${one.operationId} operation=${one} spec=${spec} />`,
              )}
            </div>
          </section>`,
      )}
      <section id="game-tables" class="stack tight">
        <div>
          <h2>Game tables</h2>
          <p class="muted">What each game puts in a position's <code>table</code>.</p>
        </div>
        <div class="routes">
          ${games.map(
            ({ id, name }) =>
              html`<${Folded} class="route" summary=${name}
                ><div class="route-body"><${GameTable} id=${id} /></div
              ><//>`,
          )}
        </div>
      </section>
    </div>
  </div>`;
}

function Page() {
  const load = useLoad(() => Promise.all([get("/openapi.json"), loadGames()]), []);
  return html`<${Shell}>
    <div>
      <h1>API reference</h1>
      <p class="muted">
        JSON under <code>/api/v1</code>. Whatever these pages do, they do through it.
      </p>
    </div>
    <${Loaded} load=${load}
      >${([spec, { games }]) => html`<${Reference} spec=${spec} games=${games} />`}<//
    >
  <//>`;
}

startPage(Page);
