class Solution {
    boolean[] used;

    public int solution(int k, int[][] dungeons) {
        used = new boolean[dungeons.length];
        return most(k, dungeons);
    }

    int most(int left, int[][] dungeons) {
        int best = 0;
        for (int i = 0; i < dungeons.length; i++) {
            if (used[i] || left < dungeons[i][0]) continue;
            used[i] = true;
            best = Math.max(best, 1 + most(left - dungeons[i][1], dungeons)); // HERE
        }
        return best;
    }
}
