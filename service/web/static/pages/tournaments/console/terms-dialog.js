// What holds for one player alone: earned byes, a fixed table, missed rounds, a way past a cut.
import { count } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Checkbox, Field, Select } from "../../../ui/forms.js";
import { useEvent } from "../shared/live.js";
import { MISSED } from "../shared/words.js";

export function TermsDialog({ player, onClose }) {
  const { event, api } = useEvent();
  const [missed, setMissed] = useState(player.missed);
  const save = ({ byes, table, readmit }) =>
    api.patch(`/players/${player.id}`, {
      fixed_table: table ? Number(table) : null,
      ...(byes !== undefined && { byes: Number(byes) }),
      ...(missed !== player.missed && { missed }),
      ...(readmit && { eliminated: false }),
    });
  return html`<${FormDialog}
    title="Byes and table: ${player.name}"
    onSubmit=${save}
    onClose=${onClose}
  >
    <${Field}
      label="Fixed table"
      name="table"
      type="number"
      min="1"
      defaultValue=${player.fixed_table}
      hint="They play there in every round that is not yet published. Only they and staff see this."
    />
    ${
      event.format === "swiss" &&
      html`<${Field}
        label="Earned byes"
        name="byes"
        type="number"
        min="0"
        max="30"
        defaultValue=${player.byes}
        hint="A bye in each of the first so many rounds. A table that is published stays as it is."
      />`
    }
    ${
      player.missed_rounds > 0 &&
      html`<${Select}
        label="Count the ${count(player.missed_rounds, "round")} that they missed as"
        options=${MISSED}
        value=${missed}
        onValue=${setMissed}
        hint="A change moves their points at once, and shows in the log."
      />`
    }
    ${
      player.eliminated &&
      !event.cut_made &&
      html`<${Checkbox} name="readmit" label="Let them go on, though they missed the cut" />`
    }
  <//>`;
}
