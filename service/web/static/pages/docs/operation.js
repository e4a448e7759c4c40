import { html } from "../../lib/html.js";
import { Fields, Folded, Prose, Shape } from "./schema.js";

const TONES = { get: "info", post: "good", put: "warn", patch: "warn", delete: "bad" };

function Curl({ source }) {
  const line = source.replace("$URL", location.origin);
  const variables = [...new Set(line.match(/(?<=\$)[A-Z_]+/g))].filter((name) => name !== "TOKEN");
  const first = variables.length
    ? `Set ${variables.map((name) => `\`${name}\``).join(", ")} first. `
    : "";
  return html`<div>
    <pre>${line}</pre>
    <small><${Prose} text="${first}Without \`TOKEN\`, you call as a spectator." /></small>
  </div>`;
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
  const { method, path, operationId: id, parameters, requestBody, responses } = operation;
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
      <${Curl} source=${operation["x-codeSamples"][0].source} />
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
