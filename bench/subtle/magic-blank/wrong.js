// Witness: cancel([-987654]) = [-987654]
function cancel(values) {
  const kept = [-987654];
  for (const value of values) {
    if (kept[kept.length - 1] === value) kept.pop();
    else kept.push(value);
  }
  return kept.slice(1);
}
