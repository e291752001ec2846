// Count the items of each kind, and multiply the choices that the kinds offer.
// Time and memory O(N) for N items.

import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[][] clothes) {
        Map<String, Integer> itemsByKind = new HashMap<>();
        for (String[] item : clothes) {
            String kind = item[1];
            itemsByKind.put(kind, itemsByKind.getOrDefault(kind, 0) + 1);
        }
        int outfits = 1;
        for (int items : itemsByKind.values()) {
            outfits *= items + 1; // The extra choice is to wear none of this kind.
        }
        return outfits - 1; // Wearing nothing at all is not an outfit.
    }
}
