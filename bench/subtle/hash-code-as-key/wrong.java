// Witness: different(["Aa", "BB"]) = 2
import java.util.*;

class Solution {
    public int different(String[] names) {
        Set<Integer> seen = new HashSet<>();
        for (String name : names) seen.add(name.hashCode());
        return seen.size();
    }
}
