import { get } from "../../lib/api.js";
import { words } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../lib/html.js";
import { loadGames } from "../../match/data.js";
import { Field } from "../../ui/forms.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Empty, Loaded } from "../../ui/states.js";
import { Operation } from "./operation.js";
import { Prose } from "./schema.js";
import { findOperations, findTypes, operationsOf } from "./search.js";
import { gameTypes, TypeEntry, webhookTypes } from "./types.js";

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

const Section = ({ id, title, about, children }) =>
  html`<section id=${id} class="stack tight">
    <div>
      <h2>${title}</h2>
      <p class="muted"><${Prose} text=${about} /></p>
    </div>
    <div class="routes">${children}</div>
  </section>`;

/** A search lists its routes together, the best first. */
function sectionsOf(spec, games, search) {
  const routes = (operations) =>
    operations.map(
      (one) => html`<${Operation} key=${one.operationId} operation=${one} spec=${spec} />`,
    );
  const types = (all) =>
    findTypes(all, search).map(
      (type) => html`<${TypeEntry} key=${type.id} type=${type} spec=${spec} />`,
    );
  const found = findOperations(operationsOf(spec), search);
  const ofRoutes = search
    ? [{ id: "routes", title: "Routes", about: "The closest first.", rows: routes(found) }]
    : spec.tags.map(({ name, description }) => ({
        id: name,
        title: words(name),
        about: description,
        rows: routes(found.filter(({ tags }) => tags.includes(name))),
      }));
  return [
    ...ofRoutes,
    {
      id: "game-tables",
      title: "Types",
      about: "Each game's `table`, actions, facts and cards. A field with `?` may be absent.",
      rows: types(gameTypes(spec, games)),
    },
    {
      id: "webhooks",
      title: "Webhooks",
      about: "What is posted to a tournament's webhooks.",
      rows: types(webhookTypes(spec)),
    },
  ].filter(({ rows }) => rows.length);
}

function Reference({ spec, games }) {
  const [search, setSearch] = useState("");
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  const sections = sectionsOf(spec, games, search.trim());
  return html`<div class="reference">
    <nav class="stack tight" aria-label="Sections">
      <${Field} label="Find a route" type="search" value=${search} onValue=${setSearch} />
      <div class="contents">
        ${sections.map(
          ({ id, title, rows }) =>
            html`<a href="#${id}">${title} <small>${rows.length}</small></a>`,
        )}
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
        ({ rows, ...section }) => html`<${Section} key=${section.id} ...${section}>${rows}<//>`,
      )}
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
