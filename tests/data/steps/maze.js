const [sizes, ...maze] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")
const [n, m] = sizes.split(" ").map(Number)
const dist = maze.map(() => Array(m).fill(0))
dist[0][0] = 1
const queue = [[0, 0]]
while (queue.length) {
  const [r, c] = queue.shift()
  for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
    if (maze[y]?.[x] !== "1" || dist[y][x]) continue
    dist[y][x] = dist[r][c] + 1
    queue.push([y, x])
  }
}
console.log(dist[n - 1][m - 1])
