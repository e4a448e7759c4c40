// The one-file checker. service/web/checker.py puts it, and all that it imports, into one page.
import { count } from "../lib/format.js";
import { html, render, useLayoutEffect, useState } from "../lib/html.js";
import { Icon } from "../ui/icon.js";
import { Unreadable } from "./files.js";
import { checkFiles, readFile } from "./offline.js";
import { Findings, Headline } from "./report.js";

const BADGES = { good: "Checks out", warn: "Doubts", bad: "Wrong" };

const Refusal = ({ children }) =>
  html`<div class="notice bad" role="alert">
    <${Icon} name="alert" />
    <div>${children}</div>
  </div>`;

function Checker() {
  const [files, setFiles] = useState([]);
  const [key, setKey] = useState("");
  const [refusals, setRefusals] = useState([]);
  const outcome = useOutcome(files, key);

  async function add(chosen) {
    const results = await Promise.allSettled(chosen.map(readFile));
    const read = results.map(({ value }) => value).filter(Boolean);
    setRefusals(results.map(({ reason }) => reason?.message).filter(Boolean));
    // A new export takes the old one's place, while receipts add up.
    const isReplaced = (old) =>
      read.some(({ name, logs }) => name === old.name || (logs && old.logs));
    setFiles((before) => [...before.filter((old) => !isReplaced(old)), ...read]);
  }
  function choose({ target }) {
    add([...target.files]);
    target.value = "";
  }
  useLayoutEffect(() => {
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      event.preventDefault();
      add([...event.dataTransfer.files]);
    };
  }, []);

  const row = (file) =>
    html`<li>
      <div class="grow">
        <p>${file.logs ? "Export" : "Receipts and keys"}</p>
        <small>${file.name}</small>
      </div>
      <button
        class="button small"
        aria-label="Remove ${file.name}"
        onClick=${() => setFiles(files.filter((other) => other !== file))}
      >
        Remove
      </button>
    </li>`;
  return html`<main class="checker stack">
    <h1>Check a turnback match</h1>
    <p class="muted">
      Choose an export, and your saved receipts if you have them. This page needs no server, and
      sends nothing anywhere.
    </p>
    <section class="panel stack tight" aria-label="Files">
      <div>
        <label class="button primary">
          <${Icon} name="upload" />Choose files
          <input class="visually-hidden" type="file" multiple onChange=${choose} />
        </label>
      </div>
      <ul class="list">
        ${files.map(row)}
      </ul>
      <label class="field">
        The server's key, if you know it and have no receipts
        <input class="mono" value=${key} onInput=${({ target }) => setKey(target.value)} />
      </label>
    </section>
    ${[...refusals, ...(outcome.refusals ?? [])].map((text) => html`<${Refusal}>${text}<//>`)}
    ${outcome.progress && html`<p role="status">${outcome.progress}</p>`}
    ${outcome.verdicts && html`<${Verdicts} verdicts=${outcome.verdicts} />`}
  </main>`;
}

function useOutcome(files, key) {
  const [outcome, setOutcome] = useState({});
  useLayoutEffect(() => {
    const wanted = new AbortController();
    const show = (next) => wanted.signal.aborted || setOutcome(next);
    const onProgress = (done, all) => {
      wanted.signal.throwIfAborted();
      show({ progress: all > 1 ? `Checking log ${done + 1} of ${all}…` : "Checking…" });
    };
    checkFiles(files, key, onProgress).then(show, (error) => {
      const prefix = error instanceof Unreadable ? "" : "The check could not be finished: ";
      show({ refusals: [prefix + error.message] });
    });
    return () => wanted.abort();
  }, [files, key]);
  return outcome;
}

function Verdicts({ verdicts }) {
  if (verdicts.length === 1) {
    const [verdict] = verdicts;
    return html`<section class="panel stack">
      <h2>${verdict.title}</h2>
      <${Headline} verdict=${verdict} /><${Findings} verdict=${verdict} />
    </section>`;
  }
  const having = (tone) => verdicts.filter((verdict) => verdict.tone === tone);
  const [bad, warn] = [having("bad"), having("warn")];
  const all = {
    tone: (bad[0] ?? warn[0] ?? verdicts[0]).tone,
    headline: bad.length
      ? `Something is wrong in ${bad.length} of ${count(verdicts.length, "log")}`
      : `All ${verdicts.length} logs check out`,
    summary: warn.length > 0 && `There are doubts about ${warn.length}.`,
  };
  return html`<${Headline} verdict=${all} />
    ${[...bad, ...warn, ...having("good")].map((verdict) => html`<${Folded} verdict=${verdict} />`)}`;
}

/** An event has thousands of logs, so each is drawn only once it is opened. */
function Folded({ verdict }) {
  const [isOpen, setOpen] = useState(false);
  return html`<details class="panel" onToggle=${({ target }) => setOpen(target.open)}>
    <summary>
      ${verdict.title} <span class="badge ${verdict.tone}">${BADGES[verdict.tone]}</span>
    </summary>
    ${
      isOpen &&
      html`<div class="stack">
        <${Headline} verdict=${verdict} /><${Findings} verdict=${verdict} />
      </div>`
    }
  </details>`;
}

render(html`<${Checker} />`, document.getElementById("app"));
