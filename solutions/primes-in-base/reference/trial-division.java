// Write n in base k, split it at the zeros, and try divisors up to each piece's square root.
// Time: O(log n + sqrt(P)), where P is the largest piece. Memory: O(log n).

class Solution {
    public int solution(int n, int k) {
        int primes = 0;
        for (String piece : Integer.toString(n, k).split("0")) {
            // Zeros side by side leave an empty piece. A piece of 13 digits needs a long.
            if (!piece.isEmpty() && isPrime(Long.parseLong(piece))) {
                primes++;
            }
        }
        return primes;
    }

    private boolean isPrime(long number) {
        // The divisor is a long too, or its square would overflow.
        for (long divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) {
                return false;
            }
        }
        return number >= 2;
    }
}
