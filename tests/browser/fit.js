// Evaluated in a Table page. It gives a sentence for each thing that does not fit.
() => {
  const [LEAST_TEXT, LEAST_TARGET, LEAST_IN_A_SPACE, SLACK] = [11, 30, 26, 1];
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (one) => one.getBoundingClientRect();
  const named = (one) => `${one.className} "${(one.ariaLabel ?? one.textContent).slice(0, 30)}"`;
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const parts = all(".seat-bar, .card-row, .grid, .now, .expedition-dice, .board, .dock");
  parts.forEach((part, place) => {
    if (!holds(screen, box(part))) faults.push(`${named(part)} is off the screen`);
    for (const other of parts.slice(place + 1))
      if (!part.contains(other) && overlap(box(part), box(other)))
        faults.push(`${named(part)} covers ${named(other)}`);
  });

  const homes = {
    ".card-row > .card": ".card-row",
    ".seat-bar :is(.counter, .pile)": ".seat-bar",
    ".board :is(.seat-bar, .card-row, .grid, .now)": ".board",
    ".face-stats > :not(.is-spent *)": ".face",
    ".expedition-die": ".expedition-dice",
    ".tray .spot:has(> .choice)": ".now-trays, .expedition-play",
    ".action-bar .button": ".action-bar",
  };
  for (const [selector, home] of Object.entries(homes))
    for (const one of all(selector))
      if (!holds(box(one.closest(home)), box(one))) faults.push(`${named(one)} leaves ${home}`);

  for (const one of all(".table-frame :is(.choice, .pile)")) {
    const { width, height, left, top } = box(one);
    if (Math.min(width, height) < (one.closest(".cell") ? LEAST_IN_A_SPACE : LEAST_TARGET))
      faults.push(`${named(one)} is only ${width} by ${height}`);
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!one.parentElement.contains(hit)) faults.push(`${named(one)} is under ${named(hit)}`);
  }

  for (const one of all(".board *, .action-bar *")) {
    const size = parseFloat(getComputedStyle(one).fontSize);
    const hasText = [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && size > 0 && size < LEAST_TEXT) faults.push(`${named(one)} is in ${size} px`);
  }
  return [...new Set(faults)];
};
