// Count the helmets returned under each name, and find the visitor for whom none is left.
// Time and memory O(N) for N visitors, since names are short.

import java.util.HashMap;
import java.util.Map;

class Solution {
    public String solution(String[] participant, String[] completion) {
        Map<String, Integer> returned = new HashMap<>();
        for (String name : completion) {
            returned.put(name, returned.getOrDefault(name, 0) + 1);
        }
        for (String name : participant) {
            int helmets = returned.getOrDefault(name, 0);
            if (helmets == 0) {
                return name;
            }
            // Use the helmet up, so that a namesake cannot claim it too.
            returned.put(name, helmets - 1);
        }
        throw new IllegalArgumentException("one helmet is always missing");
    }
}
