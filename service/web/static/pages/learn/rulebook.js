// A game's full rules. The address may name one, as `#DV-19`.
import { get } from "../../lib/api.js";
import { useLoad, useWindowEvent } from "../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../lib/html.js";
import { Empty, Loaded, Notice } from "../../ui/states.js";

/** `rules.html` is the server's rendering of the game's own file, with any markup escaped. */
function Rules({ rules }) {
  const [cited, setCited] = useState(location.hash.slice(1));
  const [isMissing, setMissing] = useState(false);
  useWindowEvent("hashchange", () => setCited(location.hash.slice(1)));
  // The browser looked for it before it was drawn, so neither its scroll nor `:target` works.
  useLayoutEffect(() => {
    const element = document.getElementById(cited);
    const row = element?.closest("tr");
    setMissing(cited !== "" && !element);
    row?.setAttribute("aria-current", "location");
    document.fonts.ready.then(() => element?.scrollIntoView({ block: row ? "center" : "start" }));
    return () => row?.removeAttribute("aria-current");
  }, [cited]);
  return html`${isMissing && html`<${Notice} tone="warn">These rules have nothing by that name.<//>`}
    <article class="rulebook" dangerouslySetInnerHTML=${{ __html: rules.html }} />`;
}

export function Rulebook({ game }) {
  const load = useLoad(() => get(`/games/${game.id}/rules`), []);
  const draw = (rules) =>
    rules.html
      ? html`<${Rules} rules=${rules} />`
      : html`<${Empty} title="${game.name} came without written rules" />`;
  return html`<p><a href="/learn/${game.id}">How to play ${game.name}</a></p>
    <${Loaded} load=${load}>${draw}<//>`;
}
