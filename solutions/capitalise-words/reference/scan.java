// Go through the title once; the character before each one says whether it starts a word.
// Time and memory: O(N) for N characters.

class Solution {
    public String solution(String s) {
        char[] title = s.toCharArray();
        for (int index = 0; index < title.length; index++) {
            boolean startsWord = index == 0 || title[index - 1] == ' ';
            // Digits and spaces have no case, so both methods leave them alone.
            if (startsWord) {
                title[index] = Character.toUpperCase(title[index]);
            } else {
                title[index] = Character.toLowerCase(title[index]);
            }
        }
        return new String(title);
    }
}
