import { html } from "../lib/html.js";

const PATHS = {
  alert: "M12 4l9 16H3zM12 10v4m0 3v.01",
  back: "M15 6l-6 6 6 6",
  branch: "M6 4v16M6 14c0-5 12-2 12-8V4",
  cards: "M9 4h10v14H9zM5 7v14h10",
  check: "M5 13l4 4L19 7",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
  flag: "M6 21V4h12l-3 4 3 4H6",
  forward: "M9 6l6 6-6 6",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.3M12 17v.01",
  judge: "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  key: "M8 11a4 4 0 100 8 4 4 0 000-8zM11 12l9-8m-4 4l3 3",
  link: "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  moon: "M20 14A8 8 0 1110 4a7 7 0 0010 10z",
  next: "M6 6l7 6-7 6M18 6v12",
  note: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-7 14-7 14 0M16 5c4 0 4 6 0 6m3 4c2 1 3 3 3 5",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  previous: "M18 6l-7 6 7 6M6 6v12",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  rewind: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5M12 15v5m-4 0h8",
  upload: "M12 16V5m-5 4l5-5 5 5M5 20h14",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

export const IconButton = ({ icon, label, ...rest }) =>
  html`<button
    type="button"
    class="button quiet square"
    aria-label=${label}
    title=${label}
    ...${rest}
  >
    <${Icon} name=${icon} />
  </button>`;
