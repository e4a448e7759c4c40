// Pages for paper. They hold still, so that what was checked on screen is what prints.
import { html } from "../../../lib/html.js";
import { Dialog } from "../../../ui/dialog.js";
import { Shell, SignInButton } from "../../../ui/shell.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { useRound } from "../public/pairings.js";
import { StaffOrPublicEvent, useEvent } from "../shared/live.js";
import { Action, Button, LinkButton } from "../shared/parts.js";
import { SignInCards, SignUpPoster } from "./print-codes.js";
import {
  ByName,
  ByTable,
  PrintedStandings,
  SeatsByName,
  SeatsByPod,
  Slips,
} from "./print-lists.js";

export const PRINTS = {
  names: { title: "Pairings by name", Sheet: ByName, isOfRound: true },
  tables: { title: "Pairings by table", Sheet: ByTable, isOfRound: true },
  slips: { title: "Result slips", Sheet: Slips, isOfRound: true },
  standings: { title: "Standings", Sheet: PrintedStandings },
  pods: { title: "Draft seats by pod", Sheet: SeatsByPod, isOfPods: true },
  seats: { title: "Draft seats by name", Sheet: SeatsByName, isOfPods: true },
  "sign-up": { title: "Sign-up poster", Sheet: SignUpPoster, isForStaff: true },
  "sign-in": { title: "Sign-in cards", Sheet: SignInCards, isForStaff: true },
};

export function PrintMenu({ onClose }) {
  const { event, api } = useEvent();
  const offered = Object.entries(PRINTS).filter(([, { isOfPods }]) => !isOfPods || event.pods);
  return html`<${Dialog} title="Print" onClose=${onClose}>
    <div class="action-grid">
      ${offered.map(
        ([sheet, { title }]) => html`<${LinkButton} href="${api.base}/print/${sheet}">${title}<//>`,
      )}
    </div>
  <//>`;
}

export const PrintPage = ({ id, sheet }) =>
  html`<${StaffOrPublicEvent} id=${id} Page=${Printable} isStill ...${PRINTS[sheet]} />`;

function Printable({ title, Sheet, isOfRound, isForStaff }) {
  const { event, api, isJudge } = useEvent();
  const rounds = event.round_list.filter((round) => isOfRound && round.table_count > 0);
  const { load, picker } = useRound(rounds);
  const number = load.data?.number;
  function content() {
    if (isForStaff && !isJudge) {
      return html`<${Empty} icon="key" title="This is for the event's staff"
        ><div class="row"><${SignInButton} /></div
      ><//>`;
    }
    if (!isOfRound) return html`<${Sheet} title=${title} />`;
    if (rounds.length === 0) {
      return html`<${Empty} icon="print" title="Nothing to print yet"
        >Come back once a round is paired.<//
      >`;
    }
    return html`<${Loaded} load=${load}
      >${(round) => html`<${Sheet} title=${title} round=${round} />`}<//
    >`;
  }
  const saveCsv = () => api.download(`/rounds/${number}`, `round-${number}.csv`, { format: "csv" });
  return html`<${Shell} title="${title} · ${event.name}">
    <div class="toolbar print-tools no-print">
      <${LinkButton} look="quiet" icon="back" href=${api.base}>Back to the event<//>
      <span class="grow"></span>
      ${rounds.length > 0 && picker}
      ${number && html`<${Action} icon="download" run=${saveCsv}>CSV<//>`}
      <${Button} look="primary" icon="print" onClick=${() => print()}>Print<//>
    </div>
    <div class="paper stack">${content()}</div>
  <//>`;
}
