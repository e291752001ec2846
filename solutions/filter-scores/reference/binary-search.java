// File each score under the 16 filters that match it, sort once, and binary search.
// Time: O((N + Q) log N) for N entrants and Q searches. Memory: O(N + Q).

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int[] solution(String[] info, String[] query) {
        // Only 24 kinds of entrant exist, so group them before listing their filters.
        Map<String, List<Integer>> byKind = new HashMap<>();
        for (String entrant : info) {
            byKind.computeIfAbsent(words(entrant), key -> new ArrayList<>()).add(score(entrant));
        }

        Map<String, List<Integer>> byFilter = new HashMap<>();
        for (String kind : byKind.keySet()) {
            for (String filter : matchingFilters(kind)) {
                byFilter.computeIfAbsent(filter, key -> new ArrayList<>()).addAll(byKind.get(kind));
            }
        }
        for (List<Integer> scores : byFilter.values()) {
            Collections.sort(scores);
        }

        int[] answers = new int[query.length];
        for (int index = 0; index < query.length; index++) {
            List<Integer> scores = byFilter.get(words(query[index]));
            answers[index] = scores == null ? 0 : countAtLeast(scores, score(query[index]));
        }
        return answers;
    }

    private String words(String line) {
        return line.substring(0, line.lastIndexOf(' '));
    }

    private int score(String line) {
        return Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1));
    }

    private List<String> matchingFilters(String kind) {
        List<String> filters = new ArrayList<>();
        // Each of the four bits says whether one word gives way to a dash.
        for (int dashes = 0; dashes < 16; dashes++) {
            String[] parts = kind.split(" ");
            for (int bit = 0; bit < 4; bit++) {
                if ((dashes & (1 << bit)) != 0) {
                    parts[bit] = "-";
                }
            }
            filters.add(String.join(" and ", parts));
        }
        return filters;
    }

    // Collections.binarySearch may land on any of several equal scores; this finds the first.
    private int countAtLeast(List<Integer> scores, int least) {
        int low = 0;
        int high = scores.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (scores.get(middle) < least) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return scores.size() - low;
    }
}
