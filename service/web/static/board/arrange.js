// How large the cards of a row can be, in a box that they must not leave. All sizes are in pixels.

/** A card is at most this much taller than wide, or wider than tall. */
const TALLEST = 1.5;
const WIDEST = 1.6;
const LARGEST = 150;

function inLines(count, lines, { width, height, gap }) {
  const share = (length, parts) => Math.floor((length - gap * (parts - 1)) / parts);
  const [across, down] = [share(width, Math.ceil(count / lines)), share(height, lines)];
  // A card that has the height for its text keeps a card's shape. A lower one spreads out.
  const shaped = Math.max(down * 0.78, Math.min(down * WIDEST, 88));
  const cardWidth = Math.floor(Math.min(across, shaped, LARGEST));
  return { width: cardWidth, height: Math.floor(Math.min(down, cardWidth * TALLEST)) };
}

/** A name needs width more than a picture needs height. */
const worth = ({ width, height }) => width * Math.min(height, width * 1.15);

/**
 * `{width, height, places}`. With fewer `places` than `count`, that is all that fit without a side
 * shorter than `least`.
 */
export function arrange(count, box, least) {
  for (let places = count; places > 1; places--) {
    const sizes = Array.from({ length: places }, (_, more) => inLines(places, more + 1, box));
    const [best] = sizes
      .filter(({ width, height }) => Math.min(width, height) >= least)
      .sort((a, b) => worth(b) - worth(a));
    if (best) return { ...best, places };
  }
  return { ...inLines(1, 1, box), places: 1 };
}
