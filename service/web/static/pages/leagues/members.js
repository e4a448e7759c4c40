// The members, for staff: finding, adding and importing them.
import { count } from "../../lib/format.js";
import { html, useState } from "../../lib/html.js";
import { ListLink } from "../../match/list.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { Empty, Loaded } from "../../ui/states.js";
import { keepLinks, SignInLink } from "../tournaments/console/links.js";
import { Action, Button, LinkButton, Search, usePages } from "../tournaments/shared/parts.js";
import { byName, matcher } from "../tournaments/shared/words.js";
import { ImportMembers } from "./import.js";
import { useLeague, useLeagueRoute } from "./league.js";

export function Members() {
  const { api, open } = useLeague();
  const load = useLeagueRoute("/members");
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const all = load.data?.members ?? [];
  const found = all.filter((m) => [m.name, m.email, m.external_id].some(matches)).sort(byName);
  const [rows, pager] = usePages(found, search);
  const row = (member) =>
    html`<${ListLink}
      key=${member.id}
      href="${api.base}/members/${member.id}"
      title=${member.name}
      facts=${[member.email, member.external_id, count(member.events, "event")]}
      ><strong>${count(member.points, "point")}</strong><//
    >`;
  const draw = () =>
    found.length > 0
      ? html`<ul class="list member-list">
          ${rows.map(row)}
        </ul>`
      : html`<${Empty} icon="people" title=${search ? "Nobody like that" : "No members yet"}>
          ${search ? "Try part of it." : "Each member gets one card, which signs them in to every event."}
        <//>`;
  const save = () => api.download("/members", "members.csv", { format: "csv" });
  return html`<section class="panel stack" aria-label="Members">
    <div class="toolbar">
      <${Search} label="Find a name, email or id" value=${search} onValue=${setSearch} />
      <${Button} icon="plus" onClick=${() => open(AddMember)}>Add a member<//>
      <${Button} icon="upload" onClick=${() => open(ImportMembers)}>Import a sheet<//>
      <${LinkButton} icon="print" href="${api.base}/cards">Cards<//>
      <${Action} icon="download" run=${save}>CSV<//>
    </div>
    <${Loaded} load=${load}>${draw}<//>
    ${pager}
  </section>`;
}

export const MemberFields = ({ member = {} }) =>
  html`<${Field}
      label="Name"
      name="name"
      required
      maxlength="100"
      autocomplete="off"
      hint="It shows in the public standings."
      defaultValue=${member.name}
    />
    <${Field}
      label="Email (optional)"
      name="email"
      inputmode="email"
      maxlength="254"
      autocomplete="off"
      hint="Private. Sheets are matched by it, and nothing is sent to it."
      defaultValue=${member.email}
    />
    <${Field}
      label="Outside id (optional)"
      name="external_id"
      maxlength="100"
      autocomplete="off"
      hint="Private. Their number in another system, such as a publisher's."
      defaultValue=${member.external_id}
    />`;

function AddMember({ onClose }) {
  const { league, api, open } = useLeague();
  async function add(values) {
    const added = await api.post("/members", values);
    keepLinks(league, [added]);
    open(SignInLink, { name: values.name, link: added.link });
  }
  return html`<${FormDialog} title="Add a member" submit="Add" onSubmit=${add} onClose=${onClose}>
    <${MemberFields} />
  <//>`;
}
