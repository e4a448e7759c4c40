// The sections after the routes: each game's types, and what webhooks get.
import { html } from "../../lib/html.js";
import { Fields, Folded, kindsIn, Prose, Shape } from "./schema.js";

const PARTS = { Table: "table", Action: "actions", Fact: "facts", Card: "cards" };

function entry(spec, name, title) {
  const schema = { $ref: `#/components/schemas/${name}` };
  const kinds = kindsIn(schema, spec);
  return { id: name, title, schema, keywords: `type schema ${kinds.join(" ")}` };
}

export function gameTypes(spec, games) {
  const named = Object.entries(spec.components.schemas);
  const ofGame = ({ id, name: game }) =>
    Object.entries(PARTS).flatMap(([suffix, part]) =>
      named
        .filter(([name, schema]) => schema["x-game"] === id && name.match(`${suffix}_*$`))
        .map(([name]) => entry(spec, name, `${game}: ${part}`)),
    );
  return [
    ...games.flatMap(ofGame),
    entry(spec, "MatchAction", "Any game: actions"),
    entry(spec, "MatchFact", "Any game: facts"),
    entry(spec, "TournamentFact", "Tournaments: facts"),
  ];
}

export const webhookTypes = (spec) =>
  Object.entries(spec.webhooks).map(([name, { post }]) => ({
    id: `webhook-${name}`,
    title: name,
    about: post.summary,
    headers: post.parameters,
    schema: post.requestBody.content["application/json"].schema,
    keywords: `webhook message payload body ${post.summary}`,
  }));

export function TypeEntry({ type: { id, title, about, headers, schema }, spec }) {
  const summary = html`<strong>${title}</strong>
    <small>${about ? html`<${Prose} text=${about} />` : html`<code>${id}</code>`}</small>`;
  return html`<${Folded}
    class="route type"
    id=${id}
    summary=${summary}
    isOpenAtFirst=${location.hash === `#${id}`}
  >
    <div class="route-body stack">
      <div><${Shape} schema=${schema} root=${spec} /></div>
      ${
        headers &&
        html`<div>
          <h3>Headers</h3>
          <${Fields} fields=${headers} root=${spec} />
        </div>`
      }
    </div>
  <//>`;
}
