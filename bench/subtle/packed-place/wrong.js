// Witness: one step east, one west, and then 1,000 north.
function places(walk) {
  const moves = { N: 1, S: -1, E: 1000, W: -1000 };
  const seen = new Set([0]);
  let at = 0;
  for (const step of walk) seen.add((at += moves[step]));
  return seen.size;
}
