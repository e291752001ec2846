// verdict: WA
// en: calling sort() with no comparison function, which orders numbers as text
// ko: 비교 함수 없이 sort()를 호출해서 수를 문자열 순서로 정렬하는 풀이
function solution(array, commands) {
  return commands.map(([i, j, k]) => array.slice(i - 1, j).sort()[k - 1]);
}
