// A game's declared edits, held against one viewer's table. Nothing here knows a game by name.
import { get } from "../lib/api.js";
import { words } from "../lib/format.js";

const declared = new Map();

/** The `edits` of `GET /games/ID/schema`, asked once a page. */
export function loadEdits(game) {
  if (!declared.has(game)) {
    const asked = get(`/games/${game}/schema`).then(({ edits }) => edits);
    declared.set(game, asked);
    asked.catch(() => declared.delete(game));
  }
  return declared.get(game);
}

/** Every card in a part of the table, with those that lie on or under another. */
function cardsWithin(value) {
  if (value === null || typeof value !== "object") return [];
  const isCard = typeof value.id === "string" && "card" in value && "name" in value;
  return [...(isCard ? [value] : []), ...Object.values(value).flatMap(cardsWithin)];
}

export class Model {
  /** `own` is the seat that proposes, or null for a judge. */
  constructor({ ops, table, seats, own }) {
    Object.assign(this, { ops, table, seats, own });
    this.places = this.op("move")?.zones ?? [];
    /** Each card in view, as `{card, zone}`. */
    this.cards = table.zones.flatMap((zone) =>
      cardsWithin(zone.cards).map((card) => ({ card, zone })),
    );
  }

  op(name) {
    return this.ops.find(({ op }) => op === name);
  }

  choices(op, param) {
    return this.op(op)?.params.find(({ name }) => name === param)?.choices ?? [];
  }

  /** The game's own edits that take a parameter of this kind. */
  opsOn(kind) {
    const common = ["counter", "set", "move", "show", "shuffle"];
    return this.ops.filter(
      ({ op, params }) => !common.includes(op) && params.some((param) => param.kind === kind),
    );
  }

  place(name) {
    return this.places.find((place) => place.name === name);
  }

  zoneLabel({ name, seat }) {
    const place = this.place(name);
    const label = place?.label ?? words(name).toLowerCase();
    return seat == null || place?.per_seat === false
      ? words(label)
      : `${this.seats[seat].name}'s ${label}`;
  }

  /** The zones with cards in them, or only one seat's. */
  zonesOf(seat) {
    return this.table.zones.filter(
      (zone) => zone.count > 0 && this.place(zone.name) && (seat == null || zone.seat === seat),
    );
  }

  /**
   * A card as an edit can name it: `{name, which, zone, card?}`, where `which` is the edit's `card`
   * or `from`. Null for one that is drawn on the board but lies in no zone.
   */
  subject(card) {
    const found = card.id && this.cards.find((each) => each.card.id === card.id);
    if (found) return { ...found, name: card.name, which: { card: card.id } };
    const zone = this.table.zones.find(({ known }) => known?.includes(card));
    if (!zone) return null;
    const [first, last] = card.from_top ?? [];
    if (first !== last) return null;
    const pick = first ? { place: first } : { card: card.card };
    return { ...this.picked(zone, pick, card.name), key: card.card };
  }

  picked(zone, pick, name) {
    const seat = zone.seat ?? undefined;
    return { name, zone, which: { from: { zone: zone.name, seat, pick } } };
  }

  /** The cards of a zone that the viewer can tell apart. */
  subjectsIn(zone) {
    return (zone.cards ?? zone.known ?? []).map((card) => this.subject(card)).filter(Boolean);
  }

  /** The ways to take a card from a zone without seeing it. */
  blindPicks(zone) {
    const place = this.place(zone.name);
    const where = this.zoneLabel(zone);
    return [
      ...(place.is_pile ? ["top", "bottom"] : []).map((end) =>
        this.picked(zone, end, `The ${end} card of ${where}`),
      ),
      this.picked(zone, "random", `A random card of ${where}`),
    ];
  }

  /** The top card of each face-down stack that a card holds, which its view only counts. */
  heldBy({ card }) {
    return this.places
      .filter(({ name, needs }) => needs === "on" && card?.[name] > 0)
      .map(({ name, label }) => ({
        name: `The top card ${label} ${card.name}`,
        zone: { name, cards: null },
        which: { from: { zone: name, on: card.id, pick: "top" } },
      }));
  }

  /** Whether some seat may not know the cards of a zone. */
  mayBeHidden(zone) {
    return zone.cards === null || this.place(zone.name)?.is_pile || zone.name === "hand";
  }

  /** The fields that can be set on a card, each with its `value` now. */
  fieldsOf({ card, zone }) {
    // A field that only some cards of the zone have does not suit the rest.
    const suits = (name) => name in card || !zone.cards.some((other) => name in other);
    return (this.op("set")?.fields ?? [])
      .filter(({ name, zones }) => card && zones.includes(zone.name) && suits(name))
      .map((field) => ({ ...field, value: card[field.name] }));
  }

  /** `[id, text]` for a list to choose from. */
  cardOptions(zones = []) {
    return this.cards
      .filter(({ zone }) => zones.length === 0 || zones.includes(zone.name))
      .map(({ card, zone }) => [card.id, `${card.name} (${card.space ?? this.zoneLabel(zone)})`]);
  }

  /**
   * The edits as the API takes them. A place in a pile is clicked as it stands now, and is sent as
   * it will stand once the edits before it have taken cards from that pile or added some.
   */
  inOrder(edits) {
    const piles = new Map();
    const pileOf = ({ zone, seat = null }) => {
      const found = this.table.zones.find((each) => each.name === zone && each.seat === seat);
      if (!found || !this.place(zone)?.is_pile) return [];
      if (!piles.has(found)) piles.set(found, [...Array(found.count + 1).keys()].slice(1));
      return piles.get(found);
    };
    return edits.map((edit) => {
      const { from, to, op } = edit;
      const pile = from ? pileOf(from) : [];
      const ends = { top: 0, bottom: pile.length - 1 };
      const at = from?.pick?.place ? pile.indexOf(from.pick.place) : (ends[from?.pick] ?? -1);
      if (op === "move") {
        const [moved = null] = at < 0 ? [] : pile.splice(at, 1);
        const owner = from?.seat ?? this.cards.find(({ card }) => card.id === edit.card)?.zone.seat;
        pileOf({ seat: owner, ...to })[to.at === "bottom" ? "push" : "unshift"](moved);
      }
      if (!from?.pick?.place || at < 0) return edit;
      return { ...edit, from: { ...from, pick: { place: at + 1 } } };
    });
  }
}
