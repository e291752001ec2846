// Group the games by genre, sort the genres by total, and take the best two of each.
// Time O(N log N) for N games. Memory O(N).

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static class Genre {
        int total = 0;
        final List<Integer> games = new ArrayList<>();
    }

    public int[] solution(String[] genres, int[] plays) {
        Map<String, Genre> byName = new HashMap<>();
        for (int game = 0; game < genres.length; game++) {
            Genre genre = byName.computeIfAbsent(genres[game], name -> new Genre());
            genre.total += plays[game];
            genre.games.add(game);
        }
        List<Genre> ranked = new ArrayList<>(byName.values());
        ranked.sort((a, b) -> Integer.compare(b.total, a.total));

        List<Integer> shelf = new ArrayList<>();
        for (Genre genre : ranked) {
            // The sort is stable, so tied games stay as they were added: lower number first.
            genre.games.sort((a, b) -> Integer.compare(plays[b], plays[a]));
            shelf.addAll(genre.games.subList(0, Math.min(2, genre.games.size())));
        }
        return shelf.stream().mapToInt(Integer::intValue).toArray();
    }
}
