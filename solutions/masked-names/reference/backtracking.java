// Give each entry an unused member who fits it, and collect the groups in a set.
// Time: O(N! * N * L) for N members with names of up to L characters. Memory: O(2^N).

import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(String[] user_id, String[] banned_id) {
        Set<Integer> groups = new HashSet<>();
        assign(user_id, banned_id, 0, 0, groups);
        return groups.size();
    }

    // Bit i of chosen says whether member i is taken. Bits do not record who was taken first,
    // so a group that is reached in many ways is kept once.
    private void assign(
            String[] names, String[] entries, int index, int chosen, Set<Integer> groups) {
        if (index == entries.length) {
            groups.add(chosen);
            return;
        }
        for (int member = 0; member < names.length; member++) {
            int bit = 1 << member;
            if ((chosen & bit) == 0 && fits(names[member], entries[index])) {
                assign(names, entries, index + 1, chosen | bit, groups);
            }
        }
    }

    private boolean fits(String name, String entry) {
        if (name.length() != entry.length()) {
            return false;
        }
        for (int i = 0; i < name.length(); i++) {
            if (entry.charAt(i) != '*' && entry.charAt(i) != name.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
