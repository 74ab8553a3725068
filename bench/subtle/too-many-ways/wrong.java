// Witness: 34 parcels of weight 1 and a load of 17, which has more than 2^31 ways.
class Solution {
    public boolean loads(int[] parcels, int load) {
        int[] ways = new int[load + 1];
        ways[0] = 1;
        for (int parcel : parcels)
            for (int sum = load; sum >= parcel; sum--) ways[sum] += ways[sum - parcel];
        return ways[load] > 0;
    }
}
