import { NATURE } from "./nature.js";
import { THINGS } from "./things.js";

/**
 * The figures on cards, each 24 units square, as the paths `[body, trim, lines]`. The body is pale,
 * the trim takes the card's own colour, and the lines are drawn over both.
 */
export const MOTIFS = { ...NATURE, ...THINGS };
