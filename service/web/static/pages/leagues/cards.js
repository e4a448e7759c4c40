// Members' cards, for paper. The server shows a link only once, so this tab keeps those it made.
import { count } from "../../lib/format.js";
import { html, useState } from "../../lib/html.js";
import { Checkbox } from "../../ui/forms.js";
import { FormDialog } from "../../ui/dialog.js";
import { LoopbackWarning, QrCode } from "../../ui/qr.js";
import { Shell } from "../../ui/shell.js";
import { Empty, Loaded, Notice } from "../../ui/states.js";
import { issuedLinks, keepLinks } from "../tournaments/console/links.js";
import { Button, LinkButton, Name, usePages } from "../tournaments/shared/parts.js";
import { byName } from "../tournaments/shared/words.js";
import { useLeague, useLeagueRoute } from "./league.js";

export function Cards() {
  const { league, api, open } = useLeague();
  const load = useLeagueRoute("/members");
  const links = issuedLinks(league);
  const card = ({ id, name }) =>
    html`<div class="sign-in-card" key=${id}>
      <${QrCode} link=${links[id]} label="QR code: member's card of ${name}" />
      <div>
        <h2><${Name}>${name}<//></h2>
        <p>${league.name}</p>
        <small>Scan it once for every event of the league. Keep it to yourself.</small>
      </div>
    </div>`;
  function draw({ members }) {
    const missing = members.filter(({ id }) => !links[id]).sort(byName);
    return html`<div class="stack no-print">
        <h1>Members' cards</h1>
        <${LoopbackWarning} />
        ${
          members.length === 0 &&
          html`<${Empty} icon="people" title="No members yet">Add or import them first.<//>`
        }
        ${
          missing.length > 0 &&
          html`<${Notice} icon="key">
            <p>
              No card for ${count(missing.length, "member")}: a card can be printed only from the
              tab that made it. The cards that they hold go on working.
            </p>
            <${Button} look="small" onClick=${() => open(NewCards, { missing })}>Make new cards<//>
          <//>`
        }
      </div>
      <div class="sign-in-cards">
        ${members
          .filter(({ id }) => links[id])
          .sort(byName)
          .map(card)}
      </div>`;
  }
  return html`<${Shell} title="Cards · ${league.name}">
    <div class="toolbar print-tools no-print">
      <${LinkButton} look="quiet" icon="back" href="${api.base}/members">Back to the league<//>
      <span class="grow"></span>
      <${Button} look="primary" icon="print" onClick=${() => print()}>Print<//>
    </div>
    <div class="paper stack"><${Loaded} load=${load}>${draw}<//></div>
  <//>`;
}

function NewCards({ missing, onClose }) {
  const { league, api } = useLeague();
  const [chosen, setChosen] = useState([]);
  const [rows, pager] = usePages(missing);
  const tick = (id) => (isOn) => setChosen(isOn ? [...chosen, id] : chosen.filter((c) => c !== id));
  async function issue() {
    for (const id of chosen) {
      if (!issuedLinks(league)[id]) keepLinks(league, [await api.post(`/members/${id}/token`)]);
    }
  }
  return html`<${FormDialog}
    title="Who needs a new card?"
    submit="Make ${count(chosen.length, "card")}"
    danger
    disabled=${chosen.length === 0}
    onSubmit=${issue}
    onClose=${onClose}
  >
    <p>Their old cards stop working, and their phones are signed out.</p>
    <section>
      <${Checkbox}
        label="All ${missing.length}"
        checked=${chosen.length === missing.length}
        onValue=${(isOn) => setChosen(isOn ? missing.map(({ id }) => id) : [])}
      />
      ${rows.map(
        ({ id, name }) =>
          html`<${Checkbox} label=${name} checked=${chosen.includes(id)} onValue=${tick(id)} />`,
      )}
      ${pager}
    </section>
  <//>`;
}
