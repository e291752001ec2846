// verdict: WA
// en: keeping int[] in a HashSet, which does not see that two arrays hold the same numbers
// ko: 내용이 같은 배열도 서로 다른 원소로 보는 HashSet에 int[]를 넣는 풀이
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(String dirs) {
        Set<int[]> seen = new HashSet<>();
        int x = 0;
        int y = 0;
        for (char c : dirs.toCharArray()) {
            int nx = x + (c == 'R' ? 1 : c == 'L' ? -1 : 0);
            int ny = y + (c == 'U' ? 1 : c == 'D' ? -1 : 0);
            if (Math.abs(nx) <= 5 && Math.abs(ny) <= 5) {
                seen.add(new int[] {x + nx, y + ny});
                x = nx;
                y = ny;
            }
        }
        return seen.size();
    }
}
