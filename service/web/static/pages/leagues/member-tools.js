// What staff can do about one member.
import { html } from "../../lib/html.js";
import { FormDialog, useDialogHost } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { keepLinks, SignInLink } from "../tournaments/console/links.js";
import { Button, Confirm } from "../tournaments/shared/parts.js";
import { useLeague } from "./league.js";
import { MemberFields } from "./members.js";

export function MemberTools({ member }) {
  const { league, api } = useLeague();
  // Its own, so that a dialog goes with these tools when the member is erased.
  const { open, dialog } = useDialogHost();
  const path = `/members/${member.id}`;
  const edit = () =>
    open(FormDialog, {
      title: `Edit ${member.name}`,
      children: html`<${MemberFields} member=${member} />`,
      onSubmit: (values) => api.send("PATCH", api.base + path, values),
    });
  const adjust = () =>
    open(FormDialog, {
      title: `Adjust the points of ${member.name}`,
      submit: "Adjust",
      children: html`<${AdjustmentFields} />`,
      onSubmit: ({ points, reason }) =>
        api.post(`${path}/adjustments`, { points: Number(points), reason }),
    });
  async function reissue() {
    const card = await api.post(`${path}/token`);
    keepLinks(league, [card]);
    open(SignInLink, { name: member.name, link: card.link });
  }
  const askToReissue = () =>
    open(Confirm, {
      title: `Make a new card for ${member.name}?`,
      text: "The old card stops working in every event, and their phone is signed out. You can print the new one under Members, Cards.",
      submit: "Make a new card",
      onSubmit: reissue,
    });
  const askToErase = () =>
    open(Confirm, {
      title: `Erase ${member.name}?`,
      text: "Their name, email, outside id and card are erased from the league and from each of its events and matches. Their results stay, without a name. This cannot be undone.",
      submit: "Erase",
      onSubmit: () => api.send("POST", `${api.base}${path}/erase`),
    });
  return html`<div class="row">
    <${Button} onClick=${adjust}>Adjust points<//>
    <${Button} onClick=${askToReissue}>New card<//>
    <${Button} onClick=${edit}>Edit<//>
    <${Button} look="quiet" onClick=${askToErase}>Erase<//>
    ${dialog}
  </div>`;
}

const AdjustmentFields = () =>
  html`<${Field}
      label="Points"
      name="points"
      type="number"
      min="-10000"
      max="10000"
      required
      hint="A negative number takes points away."
    />
    <${Field}
      label="Reason"
      name="reason"
      required
      maxlength="2000"
      hint="The member sees it. It stays in the log even after an erasure, so name nobody."
    />`;
