/** 754000 as "12:34", and with hours from one hour on. */
export function clockText(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const two = (value) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const timeOfDay = (at) => new Date(at).toLocaleTimeString([], { timeStyle: "short" });

/** A day and a time in the reader's own zone, which it names. */
export const momentText = (at) =>
  new Date(at).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** "2026-03-01" in the reader's own way. It is that day in every time zone. */
export const dayText = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString([], { dateStyle: "medium" });

export function ago(at, now) {
  const minutes = Math.floor((now - Date.parse(at)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(at).toLocaleDateString([], { dateStyle: "medium" });
}

export const count = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** "single_elimination" as "Single elimination". */
export function words(identifier) {
  const text = String(identifier).replaceAll(/[_-]/g, " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const listText = (items) => new Intl.ListFormat("en-GB").format(items);

/** The theme has six seats' colours. */
export const seatColour = (seat) => (seat == null ? "var(--muted)" : `var(--seat-${seat % 6})`);
