import { html } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";

/** Runs `save(name)`. If that name is taken, asks for one that tells the two apart. */
export async function saveUniqueName(open, name, save) {
  try {
    await save(name);
  } catch (problem) {
    if (problem.code !== "name_taken") throw problem;
    open(Namesake, { problem, save });
  }
}

const Namesake = ({ problem, save, onClose }) =>
  html`<${FormDialog}
    title="${problem.namesake} is in already"
    submit="This is someone else"
    onSubmit=${({ name }) => save(name)}
    onClose=${onClose}
  >
    <p>If this is the same person, cancel. You can give them a new sign-in link under Manage.</p>
    <${Field}
      label="A name that tells them apart"
      name="name"
      required
      maxlength="100"
      defaultValue=${problem.suggestion}
      hint="Pairings and slips show it. An initial or a town is clearer than a number."
    />
  <//>`;
