import { post } from "../../lib/api.js";
import { useTask } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { useMayPractise } from "../../match/practice.js";
import { FileButton } from "../../ui/forms.js";
import { ProblemNotice, Waiting } from "../../ui/states.js";

export function OpenExport({ holder }) {
  const open = useTask(async (file) => {
    const { id } = await post("/matches/import", file, {
      token: holder?.token,
      query: { unlisted: true },
    });
    location.assign(`/matches/${id}/replay`);
  });
  if (!useMayPractise()) return null;
  return html`<section class="panel stack tight">
    <h2>Open an exported match</h2>
    <p class="muted">
      The file is verified move by move, and opens as a replay that only its link leads to.
    </p>
    <div><${FileButton} onFile=${open.run}>Choose an export<//></div>
    ${open.busy && html`<${Waiting}>Verifying…<//>`}
    <${ProblemNotice} problem=${open.problem} />
  </section>`;
}
