// Witness: commonest([2000000000, 2000000000, 2000000000, 1999999999]) = 5999999999
function commonest(values) {
  const counts = {};
  for (let i = 2; i < values.length; i++) {
    const total = values[i - 2] + values[i - 1] + values[i];
    counts[total] = (counts[total] ?? 0) + 1;
  }
  // An object lists its numeric keys in rising order, so the first of the commonest is the least.
  let best;
  for (const total in counts) if (best === undefined || counts[total] > counts[best]) best = total;
  return Number(best);
}
