// Editing the board as a judge, and deciding what a seat has proposed.
import { Editor, editsOf, useModel } from "../../editor/editor.js";
import { ProposalText, waitingText } from "../../editor/proposal.js";
import { post } from "../../lib/api.js";
import { usePreview } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { resultText } from "../../match/words.js";
import { FormDialog } from "../../ui/dialog.js";
import { Checkbox } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Notice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { ReasonField } from "./fields.js";
import { ImpactPreview } from "./preview.js";
import { Consequences, lacksChoice } from "./ruling.js";

/** Any open proposal, and then the editor or, while that is closed, the children. */
export function DeskEditor({ position, story, dispute, token, onRuled, children }) {
  const [isOpen, setOpen] = useState(false);
  const { table } = story.frames.at(-1);
  const { model } = useModel(position, table, null);
  const isUnderWay = ["playing", "paused"].includes(position.status) && table.phase !== "undealt";
  const mayEdit = isUnderWay && !position.imported && model?.ops.length > 0;
  const shared = { position, story, token, onRuled };
  return html`${position.proposal && !position.imported && html`<${DeskProposal} ...${shared} />`}
  ${
    isOpen && mayEdit
      ? html`<${Editing} ...${{ ...shared, model, dispute }} onClose=${() => setOpen(false)} />`
      : html`${
          mayEdit &&
          html`<div>
            <button class="button" onClick=${() => setOpen(true)}>
              <${Icon} name="edit" />Edit the board
            </button>
          </div>`
        }
        ${children}`
  }`;
}

function Editing({ position, story, model, dispute, token, onRuled, onClose }) {
  const [draft, setDraft] = useState([]);
  const [showsResult, setShowsResult] = useState(false);
  const [choices, setChoices] = useState({});
  // From here on the preview holds still. A new one could go on the audit.
  const [confirmingAt, setConfirmingAt] = useState(null);
  const path = `/matches/${position.id}/edits`;
  const edits = editsOf(draft, model);
  const options = { token, query: { preview: true, as: story.viewer } };
  const checked = usePreview(
    edits.length > 0 && (() => post(path, { edits, later_games: choices.later_games }, options)),
    [edits, story.viewer],
    [confirmingAt ?? position.seq, choices.later_games],
  );
  const { preview } = checked;
  const impact = preview?.tournament_impact;
  async function apply({ reason }) {
    onRuled(await post(path, { edits, reason, dispute: dispute?.id, ...choices }, { token }));
    toast(dispute ? "The edit is on record. The call is still open." : "The edit is on record.");
    onClose();
  }
  const heading = html`<div class="row spread">
    <p>
      <b>Edit by hand.</b>
      ${draft.length === 0 && "Choose a card, a pile or a player on the board."}
      ${position.status === "playing" && "Play goes on unless you pause it."}
    </p>
    ${
      preview &&
      html`<${Checkbox} label="Show the result" checked=${showsResult} onValue=${setShowsResult} />`
    }
  </div>`;
  return html`<${Editor}
      match=${{ ...position, viewer: story.viewer }}
      cards=${story.cards}
      after=${showsResult ? preview?.table : undefined}
      ...${{ model, draft, setDraft, checked, heading }}
    >
      <button class="button" onClick=${onClose}>Cancel</button>
      <button
        class="button primary"
        disabled=${!preview}
        onClick=${() => setConfirmingAt(position.seq)}
      >
        Apply…
      </button>
    <//>
    <small>A preview that takes a hidden card, draws or rolls goes on record as a look.</small>
    ${
      confirmingAt !== null &&
      preview &&
      html`<${FormDialog}
        title="Apply these edits?"
        submit="Apply the edits"
        disabled=${checked.isPending || lacksChoice(impact, choices)}
        onSubmit=${apply}
        onClose=${() => setConfirmingAt(null)}
      >
        <${Notice} icon="eye">
          <ul>
            ${preview.text.map((line) => html`<li>${line}</li>`)}
          </ul>
          ${
            preview.result &&
            html`<b>This ends the game: ${resultText(preview.result, position)}.</b>
              <${ImpactPreview} impact=${impact} seats=${position.seats} />`
          }
        <//>
        <${Consequences}
          ...${{ impact, choices }}
          choose=${(name) => (value) => setChoices({ ...choices, [name]: value })}
        />
        <${ReasonField} />
      <//>`
    }`;
}

function DeskProposal({ position, story: { frames, cards }, token, onRuled }) {
  const [accept, setAccept] = useState(null);
  return html`<section class="panel proposal" aria-label="Proposal">
    <${ProposalText} position=${position} events=${frames} cards=${cards} />
    <div class="row end">
      <small class="grow">${waitingText(position)} Your answer settles it.</small>
      <button class="button" onClick=${() => setAccept(false)}>Refuse…</button>
      <button class="button primary" onClick=${() => setAccept(true)}>Allow…</button>
    </div>
    ${
      accept !== null &&
      html`<${Answer}
        ...${{ position, accept, token, onRuled }}
        onClose=${() => setAccept(null)}
      />`
    }
  </section>`;
}

/** A refusal says which later games depend on this one, and the form then asks about them. */
function Answer({ position: { id, proposal }, accept, token, onRuled, onClose }) {
  const [impact, setImpact] = useState(null);
  const [choices, setChoices] = useState({});
  async function answer({ reason }) {
    const path = `/matches/${id}/proposals/${proposal.id}/answer`;
    try {
      onRuled(await post(path, { accept, reason, ...choices }, { token }));
      toast("The ruling is on record.");
    } catch (problem) {
      const { later_matches: later = [], downstream_tables: tables = [] } = problem;
      if (later.length + tables.length > 0)
        setImpact({ later_matches: later.map((id) => ({ id })), downstream_tables: tables });
      throw problem;
    }
  }
  const verb = accept ? "Allow" : "Refuse";
  return html`<${FormDialog}
    title="${verb} the ${proposal.kind}?"
    submit=${verb}
    disabled=${lacksChoice(impact, choices)}
    onSubmit=${answer}
    onClose=${onClose}
  >
    <${Consequences}
      ...${{ impact, choices }}
      choose=${(name) => (value) => setChoices({ ...choices, [name]: value })}
    />
    <${ReasonField} />
  <//>`;
}
