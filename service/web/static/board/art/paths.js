// Pieces of SVG paths that many motifs use.

export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 10${2 * r} 0a${r} ${r} 0 10${-2 * r} 0z`;
export const eyes = (y, apart, r = 0.45) => disc(12 - apart, y, r) + disc(12 + apart, y, r);
