import { html } from "../../lib/html.js";
import { Fields, Folded, Prose, resolve, Shape } from "./schema.js";

const TONES = { get: "info", post: "good", put: "warn", patch: "warn", delete: "bad" };

export const operationsOf = (spec) =>
  Object.entries(spec.paths).flatMap(([path, item]) =>
    Object.keys(TONES)
      .filter((method) => item[method])
      .map((method) => ({ ...item[method], method, path })),
  );

function placeholder(raw, spec) {
  const { enum: choices, type, properties, required = [], items, minimum } = resolve(raw, spec);
  if (choices) return choices[0];
  if (properties)
    return Object.fromEntries(required.map((name) => [name, placeholder(properties[name], spec)]));
  if (items) return [placeholder(items, spec)];
  return { string: "…", integer: minimum ?? 0, number: 1, boolean: true }[[type].flat()[0]] ?? {};
}

function curlFor({ method, path, requestBody }, spec) {
  const verb = method === "get" ? "" : `-X ${method.toUpperCase()} `;
  const url = location.origin + path.replace(/\{(\w+)\}/g, (_, name) => `$${name.toUpperCase()}`);
  const lines = [`curl ${verb}"${url}"`, '-H "Authorization: Bearer $TOKEN"'];
  const json = requestBody?.content["application/json"];
  if (json) lines.push(`--json '${JSON.stringify(placeholder(json.schema, spec))}'`);
  else if (requestBody) lines.push("--data-binary @FILE");
  return lines.join(" \\\n  ");
}

function Content({ title, content = {}, ...shape }) {
  return html`<div>
    <h3>${title} <small>${Object.keys(content).join(", ")}</small></h3>
    ${Object.values(content).map(
      ({ schema }) => schema && html`<${Shape} schema=${schema} ...${shape} />`,
    )}
  </div>`;
}

export function Operation({ operation, spec }) {
  const { method, path, operationId: id, parameters = [], requestBody, responses } = operation;
  const summary = html`<span class="badge ${TONES[method]}">${method.toUpperCase()}</span>
    <code>${path.replace("/api/v1", "")}</code>
    <span class="route-summary"><${Prose} text=${operation.summary} /></span>`;
  const successes = Object.entries(responses).filter(([status]) => status.startsWith("2"));
  return html`<${Folded}
    class="route"
    id=${id}
    summary=${summary}
    isOpenAtFirst=${location.hash === `#${id}`}
  >
    <div class="route-body stack">
      ${operation.description && html`<p><${Prose} text=${operation.description} /></p>`}
      <pre>${curlFor(operation, spec)}</pre>
      ${
        parameters.length > 0 &&
        html`<div>
          <h3>Parameters</h3>
          <${Fields} fields=${parameters} root=${spec} />
        </div>`
      }
      ${
        requestBody &&
        html`<${Content} title="Body" content=${requestBody.content} root=${spec} marksRequired />`
      }
      ${successes.map(
        ([status, { content }]) =>
          html`<${Content} title="Answer ${status}" content=${content} root=${spec} />`,
      )}
      <a href="#${id}">Link to this route</a>
    </div>
  <//>`;
}
