function solution(n, computers) {
  const seen = [];
  function visit(a) {
    seen[a] = true;
    for (let b = n - 1; b >= 0; b--) if (computers[a][b] && !seen[b]) visit(b);
    return true;
  }
  return computers.filter((_, a) => !seen[a] && visit(a)).length;
}

console.log(solution(2, [[1, 0], [0, 1]]));
