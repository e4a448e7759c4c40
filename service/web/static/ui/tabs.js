// Tabs that each have an address, `/KIND/ID/TAB`, and change without a load.
import { useWindowEvent } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";

/** `{place: {tab, at}, goTo, follow}`: where the address is, and ways there for code and links. */
export function usePlace() {
  const read = () => ({
    tab: location.pathname.split("/")[3],
    at: new URLSearchParams(location.search).get("at"),
  });
  const [place, setPlace] = useState(read);
  useWindowEvent("popstate", () => setPlace(read()));
  function goTo(path) {
    history.pushState(null, "", path);
    setPlace(read());
  }
  function follow(click) {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    goTo(click.currentTarget.href);
  }
  return { place, goTo, follow };
}

/** `tabs` are `[name, {text}]` pairs. */
export const TabLinks = ({ label, base, tabs, current, follow }) =>
  html`<nav class="tabs" aria-label=${label}>
    ${tabs.map(
      ([name, { text }]) =>
        html`<a
          href="${base}/${name}"
          aria-current=${name === current ? "page" : null}
          onClick=${follow}
          >${text}</a
        >`,
    )}
  </nav>`;
