// A venue serves plain http, where browsers withhold crypto.randomUUID and navigator.clipboard.

export function randomHex(bytes = 16) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** Copies what a text field holds, and says whether that worked. */
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function saveFile(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const absoluteUrl = (path) => new URL(path, location.origin).href;

export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** Whether a key press belongs to a field or a dialog, and so is no page shortcut. */
export function isTyping(event) {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  return hasModifier || Boolean(event.target.closest("input, select, textarea, dialog"));
}
