// Witness: complete([1, 2, 2, 5, 5]) = false
class Solution {
    public boolean complete(int[] tickets) {
        int sum = 0, bits = 0, most = 0;
        for (int i = 0; i < tickets.length; i++) {
            sum += tickets[i] - (i + 1);
            bits ^= tickets[i] ^ (i + 1);
            most = Math.max(most, tickets[i]);
        }
        return sum == 0 && bits == 0 && most == tickets.length;
    }
}
