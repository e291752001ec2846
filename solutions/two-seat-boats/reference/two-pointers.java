// Sort; each boat takes the heaviest person left, and the lightest too if they fit.
// Time: O(n log n).

import java.util.Arrays;

class Solution {
    public int solution(int[] people, int limit) {
        Arrays.sort(people);
        int lightest = 0;
        int heaviest = people.length - 1;
        int boats = 0;
        while (lightest <= heaviest) { // When they are equal, one person still needs a boat.
            if (people[lightest] + people[heaviest] <= limit) {
                lightest++;
            }
            heaviest--;
            boats++;
        }
        return boats;
    }
}
