// Find the smallest and largest value of every stretch by trying each sign last.
// Time: O(n^3) for n numbers. Memory: O(n^2).

class Solution {
    public int solution(String[] arr) {
        int count = arr.length / 2 + 1;
        // The smallest and largest value of the numbers from first to last.
        int[][] low = new int[count][count];
        int[][] high = new int[count][count];
        for (int i = 0; i < count; i++) {
            low[i][i] = Integer.parseInt(arr[2 * i]);
            high[i][i] = low[i][i];
        }

        for (int length = 2; length <= count; length++) {
            for (int first = 0; first + length <= count; first++) {
                int last = first + length - 1;
                int smallest = Integer.MAX_VALUE;
                int largest = Integer.MIN_VALUE;
                for (int split = first; split < last; split++) {
                    // This is the sign between the numbers split and split + 1.
                    if (arr[2 * split + 1].equals("+")) {
                        smallest = Math.min(smallest, low[first][split] + low[split + 1][last]);
                        largest = Math.max(largest, high[first][split] + high[split + 1][last]);
                    } else {
                        smallest = Math.min(smallest, low[first][split] - high[split + 1][last]);
                        largest = Math.max(largest, high[first][split] - low[split + 1][last]);
                    }
                }
                low[first][last] = smallest;
                high[first][last] = largest;
            }
        }
        return high[0][count - 1];
    }
}
