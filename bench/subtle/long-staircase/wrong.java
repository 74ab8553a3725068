// Witness: the numbers from 1 to 50,000, in order.
class Solution {
    public long stairs(int[] heights) {
        long total = 0;
        for (int start = 0, end = 1; start < heights.length; start = end++) {
            while (end < heights.length && heights[end] == heights[end - 1] + 1) end++;
            total += (end - start) * (end - start + 1) / 2;
        }
        return total;
    }
}
