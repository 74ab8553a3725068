// Witness: mostInLine([[0, 0], [999999998, 999999999], [999999999, 1000000000]]) = 2
function mostInLine(points) {
  let best = 0;
  for (const [x, y] of points) {
    const slopes = new Map();
    for (const [a, b] of points) {
      if (a === x && b === y) continue;
      const slope = a === x ? Infinity : (b - y) / (a - x);
      slopes.set(slope, (slopes.get(slope) ?? 0) + 1);
      best = Math.max(best, slopes.get(slope));
    }
  }
  return best + 1;
}
