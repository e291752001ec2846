// Sort the numbers as strings: a prefix then stands right before a number that has it.
// Time O(L * N log N) for N numbers of up to L digits. Memory O(N).

import java.util.Arrays;

class Solution {
    public boolean solution(String[] phone_book) {
        Arrays.sort(phone_book);
        for (int i = 1; i < phone_book.length; i++) {
            if (phone_book[i].startsWith(phone_book[i - 1])) {
                return false;
            }
        }
        return true;
    }
}
