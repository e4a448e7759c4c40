// What the search and the statistics share: their filters live in the address, so a view has a link.
import { useWindowEvent } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";

const inAddress = () => Object.fromEntries(new URLSearchParams(location.search));

export const withoutBlanks = (filters) =>
  Object.fromEntries(Object.entries(filters).filter(([, value]) => value));

export function addressOf(path, filters) {
  const search = String(new URLSearchParams(withoutBlanks(filters)));
  return search ? `${path}?${search}` : path;
}

/** `[filters, setFilters]`. The browser's Back goes to the filters before. */
export function useFilters() {
  const [filters, setFilters] = useState(inAddress);
  useWindowEvent("popstate", () => setFilters(inAddress()));
  function change(next) {
    const address = addressOf(location.pathname, next);
    if (address !== location.pathname + location.search) history.pushState(null, "", address);
    setFilters(inAddress());
  }
  return [filters, change];
}

const TABS = [
  ["/search", "Find matches"],
  ["/statistics", "Statistics"],
];

export const FindingTabs = ({ game, tournament }) =>
  html`<nav class="tabs" aria-label="Matches and statistics">
    ${TABS.map(
      ([path, text]) =>
        html`<a
          href=${addressOf(path, { game, tournament })}
          aria-current=${location.pathname === path ? "page" : null}
          >${text}</a
        >`,
    )}
  </nav>`;
