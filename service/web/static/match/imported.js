// An imported match must never pass for one that was played here.
import { get } from "../lib/api.js";
import { listText } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { judges } from "../lib/tokens.js";
import { Notice } from "../ui/states.js";
import { Verdict } from "./fairness.js";

const UNPROVEN = "A file does not prove who played: anyone can change its names.";

/** `[tone, sentence]` for a copy, beside what the server says of its original. */
function compare({ seats }, original) {
  if (!original) return ["warn", `The original is not on this server. ${UNPROVEN}`];
  if (original.log === "different")
    return ["bad", "Its moves differ from this server's record of that match."];
  if (original.names.some((name, seat) => name !== seats[seat].name))
    return ["bad", `Its names differ from this server's, which are ${listText(original.names)}.`];
  return original.log === "same"
    ? ["info", "Its moves and names agree with this server's record."]
    : ["info", "Its moves and names agree with this server's record, which goes on further."];
}

export function ImportedNotice({ position, holder }) {
  const { id, revealed } = position;
  const { data } = useLoad(
    () => (revealed || judges(holder)) && get(`/matches/${id}/original`, { token: holder?.token }),
    [id],
  );
  const [tone, sentence] = data ? compare(position, data.original) : ["warn", UNPROVEN];
  return html`<${Notice} tone=${tone} icon="upload">
    <b>Imported from a file.</b> Every move in it replays by the rules. ${sentence}
    ${data?.original && html`<a href="/matches/${data.original.id}/replay">Open the original</a>`}
    <${Verdict} position=${position} holder=${holder} />
  <//>`;
}
