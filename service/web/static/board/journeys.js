// What went where between two tables of any game. Nothing here touches the page.

const keyOf = ({ name, seat }) => `${name}:${seat ?? ""}`;
const seatOfZone = (key) => key?.split(":")[1];

/** Calls `visit` with every card in a part of a table, wherever the game keeps it. */
export function eachCard(value, visit) {
  if (value === null || typeof value !== "object") return;
  if (typeof value.id === "string" && "card" in value) visit(value);
  for (const inner of Object.values(value)) eachCard(inner, visit);
}

/** `{id, design, zone}` by id. `zone` is null for a card in none, such as one being played. */
function placesOf(table) {
  const places = new Map();
  const noteIn = (zone) => (card) => {
    if (!places.has(card.id)) places.set(card.id, { id: card.id, design: card.card, zone });
  };
  for (const zone of table.zones) eachCard(zone.cards, noteIn(keyOf(zone)));
  eachCard({ ...table, zones: null }, noteIn(null));
  return places;
}

/** A `{zone}` for each card that a hidden zone has in one table and not in the other. */
function hiddenSurplus(table, other) {
  const counts = new Map(other.zones.map((zone) => [keyOf(zone), zone.count]));
  return table.zones
    .filter(({ cards }) => cards === null)
    .flatMap((zone) => {
      const surplus = Math.max(0, zone.count - (counts.get(keyOf(zone)) ?? zone.count));
      return Array.from({ length: surplus }, () => ({ zone: keyOf(zone) }));
    });
}

/**
 * Each journey is `{from, to}`, and each end `{zone, id?}`; an end in a hidden zone has no id, and
 * an unknown end is null. A card gets a new id as it enters or leaves a hidden zone, so those are
 * paired by their design, or else by whose zones they are.
 */
export function journeysBetween(before, after) {
  const [was, is] = [placesOf(before), placesOf(after)];
  const journeys = [...is.values()]
    .filter(({ id, zone }) => was.has(id) && was.get(id).zone !== zone)
    .map((to) => ({ from: was.get(to.id), to }));
  const left = [...was.values()].filter(({ id }) => !is.has(id));
  const came = [...is.values()].filter(({ id }) => !was.has(id));
  const [lost, gained] = [hiddenSurplus(before, after), hiddenSurplus(after, before)];
  function pair(sources, targets, fits) {
    for (const to of [...targets]) {
      const place = sources.findIndex((from) => fits(from, to));
      if (place < 0) continue;
      journeys.push({ from: sources.splice(place, 1)[0], to });
      targets.splice(targets.indexOf(to), 1);
    }
  }
  const isOneSeats = (from, to) => seatOfZone(from.zone) === seatOfZone(to.zone);
  const isShared = (from, to) => !seatOfZone(from.zone) || !seatOfZone(to.zone);
  const isOneDesign = (from, to) => from.design === to.design;
  for (const isNear of [isOneSeats, isShared]) {
    pair(left, came, (from, to) => isOneDesign(from, to) && isNear(from, to));
    pair(lost, came, isNear);
    pair(left, gained, isNear);
    pair(lost, gained, isNear);
  }
  return [
    ...journeys,
    ...left.map((from) => ({ from, to: null })),
    ...came.map((to) => ({ from: null, to })),
  ];
}
