// Beside a ruling: the players' penalties, private notes, and the case so far.
import { AppealDialog, Call, mayAppeal, TakeButton } from "../../cases/call.js";
import { EraseNote, PenaltyDialog, PenaltyList } from "../../cases/penalties.js";
import { callPath, fileLink, ownerPath } from "../../cases/words.js";
import { get, post } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { ProblemNotice } from "../../ui/states.js";
import { Entries } from "./case-file.js";

export const CASE_REFRESH_MS = 5000;

/** A call as its judges see it. A player at a table may ask one of them to enter an appeal. */
export function DeskCall({ dispute, players, holder, isReadOnly, onChanged }) {
  const [isAppealing, setAppealing] = useState(false);
  return html`<${Call} dispute=${dispute}>
      ${!isReadOnly && html`<${TakeButton} ...${{ dispute, holder, onChanged }} />`}
      ${
        players &&
        mayAppeal(dispute) &&
        html`<button class="button small" onClick=${() => setAppealing(true)}>
          Enter an appeal
        </button>`
      }
      <a class="button small" href=${fileLink(dispute)}><${Icon} name="print" />Case file</a>
    <//>
    ${
      isAppealing &&
      dispute.ruling &&
      html`<${AppealDialog}
        ...${{ dispute, players }}
        token=${holder.token}
        onAppealed=${onChanged}
        onClose=${() => setAppealing(false)}
      />`
    }`;
}

/** Each player's penalties in this event, which a judge should know before ruling. */
export function Penalties({ tournament, players, call, token, onChanged }) {
  const base = `/tournaments/${tournament}`;
  const [isGiving, setGiving] = useState(false);
  const read = ({ id }) =>
    get(`${base}/penalties`, { token, query: { player: id, cautions: true } });
  const load = useLoad(() => Promise.all(players.map(read)), [], CASE_REFRESH_MS);
  function changed() {
    load.reload();
    onChanged();
  }
  const tools = { base, token, onChanged: changed };
  return html`<section class="panel stack tight" aria-label="Penalties">
    <div class="row spread">
      <h3>Penalties in this event</h3>
      <button class="button small" onClick=${() => setGiving(true)}>
        <${Icon} name="flag" />Give a penalty
      </button>
    </div>
    <${ProblemNotice} problem=${load.problem} />
    ${
      load.data &&
      html`<${PenaltyList}
        penalties=${load.data.flatMap(({ penalties }) => penalties)}
        empty="Neither player has had one."
        showsName
        tools=${tools}
      />`
    }
    ${
      isGiving &&
      html`<${PenaltyDialog} ...${{ ...tools, players, call }} onClose=${() => setGiving(false)} />`
    }
  </section>`;
}

/** `file` is a case as the API gives it. */
export function CaseSoFar({ file, token, isReadOnly, onChanged }) {
  const [open, setOpen] = useState(null);
  const onClose = () => setOpen(null);
  const add = (body) => post(`${callPath(file)}/notes`, body, { token }).then(onChanged);
  function erase({ id }) {
    const isPenaltys = file.penalties.some((penalty) => penalty.id === id);
    const owner = ownerPath(isPenaltys ? { tournament: file.tournament } : file);
    setOpen({ id, path: `${owner}/notes/${id}` });
  }
  return html`<section class="panel stack tight" aria-label="The case so far">
    <div class="row spread">
      <h3>The case so far</h3>
      ${
        !isReadOnly &&
        html`<button class="button small" onClick=${() => setOpen({})}>
          <${Icon} name="plus" />Private note
        </button>`
      }
    </div>
    <${Entries} entries=${file.entries} onErase=${erase} />
    ${open?.path && html`<${EraseNote} ...${{ ...open, token, onChanged, onClose }} isErased=${!file.entries.some(({ id }) => id === open.id)} />`}
    ${
      open &&
      !open.path &&
      html`<${FormDialog}
        title="A private note"
        submit="Add the note"
        onSubmit=${add}
        onClose=${onClose}
      >
        <${Field}
          as="textarea"
          rows="3"
          label="Note"
          name="text"
          required
          maxlength="2000"
          hint="Only judges ever read it. It is in no log or export, and it can be erased."
        />
      <//>`
    }
  </section>`;
}
