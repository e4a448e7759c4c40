// Which of a guide's words apply: to a position, to a label, or to a card's text.

function fits(value, wanted) {
  if (wanted === true) return Boolean(value);
  return Array.isArray(value) ? value.includes(wanted) : value === wanted;
}

function holdsSomewhere(value, fields) {
  if (value === null || typeof value !== "object") return false;
  return (
    Object.entries(fields).every(([name, wanted]) => fits(value[name], wanted)) ||
    Object.values(value).some((inner) => holdsSomewhere(inner, fields))
  );
}

/** Whether a goal, a tip or a lesson applies to the viewer of a position. */
export function applies({ modes, referee, offered, table }, position) {
  const listed = position.decision?.actions ?? [];
  return (
    (!modes || modes.includes(position.mode)) &&
    (referee === undefined || referee === (position.seats[position.viewer]?.team === null)) &&
    (!offered || listed.some(({ action }) => offered.includes(action.type))) &&
    (!table || holdsSomewhere(position.table, table))
  );
}

/** Only the words, in lower case and between blanks: "Resist +2" is " resist ". */
const plain = (text) => ` ${(text.toLowerCase().match(/\p{L}+/gu) ?? []).join(" ")} `;
const namesOf = ({ name, also }) => [name, ...also].map(plain);

/** The terms in a text, in its order. A word of "Suited Triad" does not also count as "Triad". */
export function termsIn(terms, text) {
  const names = terms.flatMap((term) => namesOf(term).map((name) => ({ term, name })));
  const found = [];
  let rest = plain(text);
  for (const { term, name } of names.toSorted((a, b) => b.name.length - a.name.length)) {
    if (rest.includes(name)) found.push({ term, at: rest.indexOf(name) });
    while (rest.includes(name)) rest = rest.replace(name, ` ${"_".repeat(name.length - 2)} `);
  }
  return [...new Set(found.sort((a, b) => a.at - b.at).map(({ term }) => term))];
}

/** The term that a label such as "Marked: T" or "2 Gold" stands for. */
export const termFor = (terms, label) => termsIn(terms, label)[0];
