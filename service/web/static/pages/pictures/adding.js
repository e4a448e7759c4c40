// Sending zips, files or a folder, and the report on them.
import { post, Problem, request } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { useTask } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { FileButton } from "../../ui/forms.js";
import { Notice, ProblemNotice, Waiting } from "../../ui/states.js";

const LARGEST_ZIP_MB = 60;
const LARGEST_PICTURE_MB = 20;
const AT_ONCE = 2;

const pathOf = (file) => file.webkitRelativePath || file.name;
const isZip = ({ name }) => /^[^.].*\.zip$/i.test(name);
const isOver = (file, megabytes) => file.size > megabytes * 2 ** 20;

export const cardPicture = (path, card) => `${path}/cards/${encodeURIComponent(card)}/picture`;

/** A server stops reading a body that is too large, and a browser takes that for an outage. */
function refuseOver(file, megabytes, advice = "") {
  const detail = `It is larger than ${megabytes} MB. ${advice}`;
  if (isOver(file, megabytes)) throw new Problem({ status: 413, detail });
}

export function putPicture({ path, token }, card, file) {
  refuseOver(file, LARGEST_PICTURE_MB);
  return request("PUT", cardPicture(path, card), { token, body: file });
}

/** Whether `send` went through. A file's own fault goes in the report; any other ends the work. */
async function attempt(report, file, send) {
  try {
    await send();
    return true;
  } catch (problem) {
    if (![413, 422].includes(problem.status)) throw problem;
    report.unmatched.push({ file, reason: problem.message });
    return false;
  }
}

async function sendZip({ path, token }, zip, report) {
  refuseOver(zip, LARGEST_ZIP_MB, "Unzip it, and choose the folder.");
  const added = await post(`${path}/pictures`, zip, { token, query: { name: pathOf(zip) } });
  for (const list of ["matched", "spare", "unmatched"]) report[list].push(...added[list]);
  report.replaced += added.replaced;
}

/** The names go first, so that only one file is sent for each card. */
async function sendFiles(game, files, report, onProgress) {
  const byPath = new Map(files.map((file) => [pathOf(file), file]));
  const names = [...byPath.keys()];
  const plan = await post(`${game.path}/pictures/names`, { names }, { token: game.token });
  report.unmatched.push(...plan.unmatched);
  const waiting = [...Map.groupBy([...plan.matched, ...plan.spare], ({ card }) => card).values()];

  async function sendBest(candidates) {
    for (const [place, found] of candidates.entries()) {
      const isStored = await attempt(report, found.file, async () => {
        const { replaced } = await putPicture(game, found.card, byPath.get(found.file));
        report.replaced += Number(replaced);
      });
      if (!isStored) continue;
      report.matched.push(found);
      report.spare.push(...candidates.slice(place + 1));
      return;
    }
  }
  async function work() {
    while (waiting.length > 0) {
      onProgress(`${plan.matched.length - waiting.length} of ${plan.matched.length} pictures`);
      await sendBest(waiting.shift());
    }
  }
  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  const failure = results.find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

function Listed({ summary, files, open }) {
  if (files.length === 0) return null;
  return html`<details open=${open}>
    <summary>${count(files.length, "file")} ${summary}</summary>
    <ul class="picture-report" tabindex="0">
      ${files.map(({ file, name, reason }) => html`<li><b>${file}:</b> ${reason ?? name}</li>`)}
    </ul>
  </details>`;
}

const Report = ({ matched, spare, unmatched, replaced }) =>
  html`<${Notice}
      tone=${matched.length ? "good" : "warn"}
      icon=${matched.length ? "check" : "alert"}
    >
      Added
      ${count(matched.length, "picture")}${replaced > 0 && `, ${replaced} in place of another`}.
      ${matched.length === 0 && "A card must be imported before its picture."}
    <//>
    <${Listed} summary="not used" files=${unmatched} open />
    <${Listed} summary="matched" files=${matched} />
    <${Listed} summary="for cards that had a better one" files=${spare} />`;

export function AddPictures({ onChange, ...game }) {
  const [report, setReport] = useState(null);
  const [progress, setProgress] = useState("");
  const send = useTask(async (...files) => {
    const growing = { matched: [], spare: [], unmatched: [], replaced: 0 };
    setReport(null);
    setProgress(count(files.length, "file"));
    try {
      for (const zip of files.filter(isZip)) {
        setProgress(zip.name);
        await attempt(growing, pathOf(zip), () => sendZip(game, zip, growing));
      }
      const loose = files.filter((file) => !isZip(file));
      if (loose.length > 0) await sendFiles(game, loose, growing, setProgress);
    } finally {
      setReport(growing);
      onChange();
    }
  });
  return html`<section class="panel stack tight">
    <h2>Add pictures</h2>
    <p class="muted">
      Name each file by its card's full name, id, or set and number, as in
      <code>001-042.png</code> or <code>1/42.webp</code>. They are scaled down and served from here.
      Backups do not hold them, so keep your files.
    </p>
    <div class="row">
      <${FileButton} multiple disabled=${send.busy} onFile=${send.run}>Choose a zip or files<//>
      <${FileButton} webkitdirectory disabled=${send.busy} onFile=${send.run}>Choose a folder<//>
    </div>
    ${send.busy && html`<${Waiting}>Sending ${progress}…<//>`}
    <${ProblemNotice} problem=${send.problem} />
    ${report && html`<${Report} ...${report} />`}
  </section>`;
}
