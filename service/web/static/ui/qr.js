// QR codes are made here, in the browser, so that no token is ever sent to be drawn.
import { absoluteUrl } from "../lib/browser.js";
import { html, useMemo } from "../lib/html.js";
import { CopyField } from "./forms.js";
import { Notice } from "./states.js";
import { encode } from "../vendor/uqr.js";

/** Any mask is valid. Choosing the best is most of the work, which adds up over a whole field. */
const MASK = 2;

function outline(text) {
  const { size, data } = encode(text, { ecc: "M", border: 4, maskPattern: MASK });
  const strokes = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { size, path: strokes.join("") };
}

/** `link` is a path on this server. */
export function QrCode({ link, label }) {
  const { size, path } = useMemo(() => outline(absoluteUrl(link)), [link]);
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${path} fill="#000" />
  </svg>`;
}

export function LoopbackWarning() {
  if (!/^(localhost|127\..*|\[::1\])$/.test(location.hostname)) return null;
  return html`<${Notice} tone="warn" icon="alert">
    Phones cannot reach ${location.hostname}. Open this page by this computer's network address
    before you share a code.
  <//>`;
}

/** A link to hand to someone, by camera or by message. */
export const SharedLink = ({ link, label }) =>
  html`<div class="stack">
    <${QrCode} link=${link} label="QR code: ${label}" />
    <${CopyField} label=${label} value=${absoluteUrl(link)} />
    <${LoopbackWarning} />
  </div>`;
