// Keep, for each resident, the set of those who complained about them.
// Time and memory O(N + R) for N residents and R complaints.

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class Solution {
    public int[] solution(String[] id_list, String[] report, int k) {
        Map<String, Integer> position = new HashMap<>();
        Map<String, Set<String>> complainersAbout = new HashMap<>();
        for (int i = 0; i < id_list.length; i++) {
            position.put(id_list[i], i);
            complainersAbout.put(id_list[i], new HashSet<>());
        }
        for (String complaint : report) {
            String[] names = complaint.split(" ");
            String complainer = names[0];
            String accused = names[1];
            // A set ignores a repeated complaint.
            complainersAbout.get(accused).add(complainer);
        }

        int[] notices = new int[id_list.length];
        for (Set<String> complainers : complainersAbout.values()) {
            if (complainers.size() >= k) {
                for (String complainer : complainers) {
                    notices[position.get(complainer)]++;
                }
            }
        }
        return notices;
    }
}
