// Wrong only when there is no route: it forgets to turn Infinity into -1.

/** @param {string} landscape */
function minActions(landscape) {
  const known = new Map();
  /** @param {number} index @param {number} jump @returns {number} */
  const fewest = (index, jump) => {
    if (index === landscape.length - 1) return 0;
    if (index >= landscape.length || landscape[index] === "S") return Infinity;
    const grown = jump + Number(landscape[index] === "M");
    const key = index * 1000 + grown;
    if (!known.has(key))
      known.set(key, 1 + Math.min(fewest(index + 1, grown), fewest(index + grown, grown)));
    return known.get(key);
  };
  return fewest(0, 2);
}

module.exports = { minActions };
