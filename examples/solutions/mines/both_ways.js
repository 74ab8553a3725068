// Wrong: it also minds the mines that are behind the soldier.

/** @param {string[]} layout */
function numClear(layout) {
  const side = layout.length;
  const seen = new Set([0]);
  for (const square of seen) {
    const row = Math.floor(square / side);
    const col = square % side;
    for (let i = 0; i < side; i++) {
      if (!layout[row].includes("M")) seen.add(row * side + i);
      if (layout.every((line) => line[col] !== "M")) seen.add(i * side + col);
    }
  }
  return seen.size;
}

module.exports = { numClear };
