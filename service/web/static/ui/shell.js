import { words } from "../lib/format.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { classes, html, render, useErrorBoundary, useState } from "../lib/html.js";
import { holdStillDuringClicks } from "../lib/steady.js";
import { guardTaps } from "../lib/taps.js";
import {
  adoptLinkToken,
  forget,
  held,
  judges,
  remember,
  staff,
  chooseForTab,
} from "../lib/tokens.js";
import { Dialog, FormDialog } from "./dialog.js";
import { Field } from "./forms.js";
import { Icon, IconButton } from "./icon.js";
import { Failure, Loaded } from "./states.js";
import { toast, Toasts } from "./toast.js";

/** A page's entry point: takes the link's token, then draws `Page` with what `prepare` gives. */
export function startPage(Page, prepare) {
  // A link to the page that is already open loads nothing by itself.
  addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
  guardTaps();
  holdStillDuringClicks();
  const app = html`<${Guard}><${SignedIn} Page=${Page} prepare=${prepare} /><//><${Toasts} />`;
  render(app, document.getElementById("app"));
}

/** Waits out an outage, after which a page would otherwise be drawn for a stranger. */
function SignedIn({ Page, prepare }) {
  const load = useLoad(async () => {
    await adoptLinkToken().catch((problem) => {
      if (problem.isPassing) throw problem;
      toast(`That link did not sign you in. ${problem.message}`, "bad");
    });
    return { prepared: await prepare?.() };
  }, []);
  if (load.data) return html`<${Page} ...${load.data} />`;
  if (load.problem) return html`<${Shell}><${Loaded} load=${load} /><//>`;
  return html`<div aria-busy="true" class="signing-in"></div>`;
}

function Guard({ children }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return children;
  return html`<${Shell}><${Failure} problem=${error} retry=${() => location.reload()} /><//>`;
}

/** The navigation around a page. `wide` gives it the whole window. */
export function Shell({ title, wide, children }) {
  useTitle(title);
  const links = [
    ["/", "Play"],
    ["/decks", "Decks"],
    ["/search", "Search"],
    judges(staff()) && ["/judge", "Judge"],
    ["/docs", "API"],
  ];
  return html`<a class="skip button" href="#main">Skip to the page</a>
    <header class="masthead no-print">
      <a class="brand" href="/" aria-label="turnback home">
        <img src="/static/icon.svg" alt="" width="28" height="28" /><span>turnback</span>
      </a>
      <nav aria-label="Site">
        ${links
          .filter(Boolean)
          .map(
            ([path, text]) =>
              html`<a href=${path} aria-current=${location.pathname === path ? "page" : null}
                >${text}</a
              >`,
          )}
      </nav>
      <${ThemeButton} />
      <${Account} />
    </header>
    <main id="main" class=${classes("page", wide && "wide")}>${children}</main>`;
}

export function ThemeButton() {
  function flip() {
    const { dataset } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (dataset.theme || system) === "dark" ? "light" : "dark";
    dataset.theme = next === system ? "" : next;
    localStorage.setItem("turnback.theme", dataset.theme);
  }
  return html`<${IconButton} icon="moon" label="Switch between light and dark" onClick=${flip} />`;
}

export function SignInButton({ children = "Sign in", look = "primary" }) {
  const [isOpen, setOpen] = useState(false);
  async function signIn({ key }) {
    const holder = await remember(key.trim().replace(/^.*#token=/, ""));
    const home = { seat: "matches", player: "tournaments", member: "leagues" }[holder.role];
    if (home) location.assign(`/${home}/${holder.scope}${holder.role === "member" ? "/me" : ""}`);
    else location.reload();
  }
  return html`<button class="button ${look}" onClick=${() => setOpen(true)}>${children}</button> ${
      isOpen &&
      html`<${FormDialog}
        title="Sign in"
        submit="Sign in"
        onSubmit=${signIn}
        onClose=${() => setOpen(false)}
      >
        <${Field}
          label="Key or sign-in link"
          name="key"
          type="password"
          required
          autocomplete="off"
          pattern="\\s*[!-~]+\\s*"
          hint="The server prints the admin's link when it first starts. Organizers, judges and players get theirs from whoever runs the event."
        />
      <//>`
    }`;
}

export function Account() {
  const [isOpen, setOpen] = useState(false);
  const holder = staff();
  if (!holder) return html`<${SignInButton} look="quiet" />`;
  const andReload = (change, key) => () => {
    change(key);
    location.reload();
  };
  return html`<button class="button quiet account" onClick=${() => setOpen(true)}>
      <${Icon} name="key" /><span>${holder.name}</span>
    </button>
    ${
      isOpen &&
      html`<${Dialog} title="Keys in this browser" onClose=${() => setOpen(false)}>
        <ul class="list">
          ${held("staff").map(
            (key) =>
              html`<li>
                <span class="grow">${key.name} <span class="badge">${words(key.role)}</span></span>
                ${
                  key.id !== holder.id &&
                  html`<button class="button small" onClick=${andReload(chooseForTab, key)}>
                    Use
                  </button>`
                }
                <button class="button small" onClick=${andReload(forget, key)}>Sign out</button>
              </li>`,
          )}
        </ul>
        <${SignInButton} look="">Add another key<//>
      <//>`
    }`;
}
