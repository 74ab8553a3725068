// Witness: alike([1, 5, 6], [2, 3, 7]) = false
function alike(left, right) {
  const moment = (sizes, power) => sizes.reduce((sum, size) => sum + size ** power, 0);
  return moment(left, 1) === moment(right, 1) && moment(left, 2) === moment(right, 2);
}
