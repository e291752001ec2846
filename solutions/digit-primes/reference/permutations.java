// Put the value of every arrangement of some plates in a set, then count the primes.
// Time: O(N! * sqrt(10^N)) for N plates. Memory: O(N!).

import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(String numbers) {
        // A set of integers, not of strings, so that "07" and "7" are one number.
        Set<Integer> values = new HashSet<>();
        arrange(0, numbers, new boolean[numbers.length()], values);

        int primes = 0;
        for (int value : values) {
            if (isPrime(value)) {
                primes++;
            }
        }
        return primes;
    }

    // Records every number that goes on from value with plates that are not yet used.
    private void arrange(int value, String plates, boolean[] used, Set<Integer> values) {
        for (int plate = 0; plate < plates.length(); plate++) {
            if (!used[plate]) {
                int longer = value * 10 + (plates.charAt(plate) - '0');
                values.add(longer);
                used[plate] = true;
                arrange(longer, plates, used, values);
                used[plate] = false;
            }
        }
    }

    private boolean isPrime(int number) {
        // A number that has a proper divisor has one no greater than its square root.
        for (int divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) {
                return false;
            }
        }
        return number >= 2;
    }
}
