// The legal choices of one decision, and how clicks on the board narrow them to one.

const valuesOf = (action) =>
  Object.entries(action).flatMap(([field, value]) => (field === "type" ? [] : value));

/**
 * A pick says which actions a thing on the board stands for. It is a card's id, which any field
 * may name; or fields such as `{space: "b2"}`; or a function of the action; or a list of picks.
 */
function fits(pick, action) {
  if (Array.isArray(pick)) return pick.some((one) => fits(one, action));
  if (typeof pick === "function") return Boolean(pick(action));
  if (typeof pick === "string") return valuesOf(action).includes(pick);
  return pick != null && Object.entries(pick).every(([field, value]) => action[field] === value);
}

/** The cards that an action names together, as a mulligan does. */
const setOf = (action) => Object.values(action).find(Array.isArray);

/** The move that lets play go on, as ending a turn or passing does. */
export const goesOn = ({ action }) => /^(end|pass)(_|$)/.test(action.type);

export class Choices {
  #claimed = new Set();
  #idle = new Set();

  /** `selection` holds the things clicked so far, each `{key, pick, label, text, onLook}`. */
  constructor({ listed = [], unplayable = [], selection = [], setSelection, send, confirms }) {
    Object.assign(this, { listed, unplayable, selection, setSelection, send, confirms });
  }

  /**
   * `{rule, message}` for a card in the decider's hand that cannot be played now. There is none for
   * a card that answers a narrow question, as in a mulligan: nobody is trying to play that one.
   */
  whyNot(id) {
    if (!this.listed.some(goesOn) && this.for(id).length > 0) return undefined;
    return this.unplayable.find(({ card }) => card === id);
  }

  /** The listed entries, `{action, label}`, that a pick stands for. */
  for(pick) {
    return this.listed.filter(({ action }) => fits(pick, action));
  }

  /** As `for`, and says that the board offers them, so that they need no button. */
  claim(pick) {
    const entries = this.for(pick);
    for (const entry of entries) this.#claimed.add(entry);
    return entries;
  }

  /** Says that these change nothing in the game, so that only the list of all moves has them. */
  markIdle(pick) {
    for (const entry of this.for(pick)) this.#idle.add(entry);
  }

  /** Whether anything is lit. Ask once the board is drawn. */
  get isOnBoard() {
    return this.#claimed.size > 0;
  }

  isSelected(key) {
    return this.selection.some((thing) => thing.key === key);
  }

  #fitting(selection) {
    return this.listed.filter(({ action }) => selection.every(({ pick }) => fits(pick, action)));
  }

  /** Whether a click on it would carry on from what is selected. */
  continues(pick) {
    return this.#fitting([...this.selection, { pick }]).length > 0;
  }

  click(thing) {
    if (this.isSelected(thing.key)) {
      this.setSelection(this.selection.filter(({ key }) => key !== thing.key));
      return;
    }
    const selection = this.continues(thing.pick) ? [...this.selection, thing] : [thing];
    const [first, ...others] = this.#fitting(selection);
    const asks = this.confirms || thing.asks;
    if (others.length || asks || setOf(first.action)) this.setSelection(selection);
    else this.send(first);
  }

  /** Every entry but the sets of cards, of which there may be hundreds, that the board offers. */
  get spelledOut() {
    return this.listed.filter((entry) => !(setOf(entry.action) && this.#claimed.has(entry)));
  }

  /** What needs a button now. Ask once the board is drawn. */
  get buttons() {
    const size = this.selection.length;
    if (size === 0)
      return this.listed.filter((entry) => !this.#claimed.has(entry) && !this.#idle.has(entry));
    return this.#fitting(this.selection).filter(
      ({ action }) => (setOf(action)?.length ?? size) === size,
    );
  }
}
