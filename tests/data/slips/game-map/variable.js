function solution(maps) {
  const n = maps.length
  const m = maps[0].length
  const queue = [[0, 0, 1]]
  maps[0][0] = 0
  for (const [r, c, cells] of queue) {
    if (r === n - 1 && c === m - 1) return cells
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr < 0 || nc < 0 || nr >= m || nc >= n) continue // HERE
      if (maps[nr][nc] === 0) continue
      maps[nr][nc] = 0
      queue.push([nr, nc, cells + 1])
    }
  }
  return -1
}
