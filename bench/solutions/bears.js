const BEHAVIOUR = String("right"); // bench/judge explains this.
const NO_ROUTE = 1000;

/** @type {(food: number, grid: number[][]) => number} */
function answer(food, grid) {
  const n = grid.length;
  const remembers = BEHAVIOUR !== "slow";
  const countsFood = BEHAVIOUR !== "wrong";
  const seen = new Uint8Array(n * n * (food + 1));

  /** @type {(row: number, col: number, left: number) => number} */
  function least(row, col, left) {
    if (row === n || col === n || left < grid[row][col]) return NO_ROUTE;
    left -= grid[row][col];
    if (row === n - 1 && col === n - 1) return left;
    const state = ((countsFood ? left : 0) * n + row) * n + col;
    if (seen[state]) return NO_ROUTE;
    seen[state] = Number(remembers);
    return Math.min(least(row + 1, col, left), least(row, col + 1, left));
  }

  const best = least(0, 0, food);
  return best === NO_ROUTE ? -1 : best;
}

module.exports = { answer };
