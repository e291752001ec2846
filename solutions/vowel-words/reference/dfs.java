// List all the titles depth-first, which is dictionary order, and look the word up.
// Time and memory: O(L * 5^L) for titles of up to L = 5 letters; there are 3,905.

import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final char[] VOWELS = {'A', 'E', 'I', 'O', 'U'};
    private static final int MAX_LENGTH = 5;

    public int solution(String word) {
        List<String> titles = new ArrayList<>();
        listTitlesAfter("", titles);
        return titles.indexOf(word) + 1;
    }

    private void listTitlesAfter(String prefix, List<String> titles) {
        if (prefix.length() == MAX_LENGTH) {
            return;
        }
        for (char vowel : VOWELS) {
            // A title comes just before all the longer ones that begin with it.
            String title = prefix + vowel;
            titles.add(title);
            listTitlesAfter(title, titles);
        }
    }
}
