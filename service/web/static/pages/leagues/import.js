import { count } from "../../lib/format.js";
import { html } from "../../lib/html.js";
import { toast } from "../../ui/toast.js";
import { keepCards, SheetDialog } from "../tournaments/console/import.js";
import { useLeague } from "./league.js";

export function ImportMembers({ onClose }) {
  const { league, api } = useLeague();
  async function save(bytes, query) {
    const { players } = await api.post("/members/import", bytes, { query });
    toast(`${count(keepCards(league, players), "member")} added. Print their cards under Cards.`);
  }
  return html`<${SheetDialog}
    about="A CSV or Excel file with a column of names, and emails or outside ids if you have them. Those who are members already are not added again."
    what="member"
    preview=${(bytes, query) => api.preview("/members/import", bytes, query)}
    save=${save}
    onClose=${onClose}
  />`;
}
