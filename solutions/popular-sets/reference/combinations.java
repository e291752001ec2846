// For each size, count the combinations inside each order and keep the most common.
// Time and memory: O(N * L * 2^L) for N orders of up to L spices, plus sorting the kits.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static final int FEWEST_BUYERS = 2;

    public String[] solution(String[] orders, int[] course) {
        List<String> kits = new ArrayList<>();
        for (int size : course) {
            Map<String, Integer> buyers = new HashMap<>();
            for (String order : orders) {
                // Sorting gives a set of spices the same spelling in every order.
                char[] spices = order.toCharArray();
                Arrays.sort(spices);
                countKits(spices, 0, "", size, buyers);
            }

            // Starting here leaves out a size whose kits all have a single buyer.
            int most = FEWEST_BUYERS;
            for (int count : buyers.values()) {
                most = Math.max(most, count);
            }
            for (Map.Entry<String, Integer> entry : buyers.entrySet()) {
                if (entry.getValue() == most) {
                    kits.add(entry.getKey());
                }
            }
        }
        Collections.sort(kits);
        return kits.toArray(new String[0]);
    }

    // Counts every way to fill the kit with spices from position first onwards.
    private void countKits(
            char[] spices, int first, String kit, int size, Map<String, Integer> buyers) {
        if (kit.length() == size) {
            buyers.put(kit, buyers.getOrDefault(kit, 0) + 1);
            return;
        }
        for (int next = first; next < spices.length; next++) {
            countKits(spices, next + 1, kit + spices[next], size, buyers);
        }
    }
}
