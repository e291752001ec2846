// Keep the digits on a stack; a larger digit pops smaller ones while removals last.
// Time and memory: O(n) for n digits.

class Solution {
    public String solution(String number, int k) {
        char[] kept = new char[number.length()];
        int size = 0;
        int removalsLeft = k;
        for (char digit : number.toCharArray()) {
            while (removalsLeft > 0 && size > 0 && kept[size - 1] < digit) {
                size--;
                removalsLeft--;
            }
            kept[size++] = digit;
        }
        // If removals are left, the digits never rise, so the last ones are the smallest.
        return new String(kept, 0, number.length() - k);
    }
}
