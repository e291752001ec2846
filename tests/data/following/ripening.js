const [[C, R], ...rack] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((it) => it.split(" ").map(Number));
const queue = rack.flatMap((row, r) => row.flatMap((cell, c) => (cell === 1 ? [[r, c, 0]] : [])));
let fresh = rack.flat().filter((cell) => cell === 0).length;

function nights() {
  for (let head = 0; head < queue.length; head++) {
    const [r, c, night] = queue[head];
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (y < 0 || y >= R || x < 0 || x >= C || rack[y][x] !== 0) continue;
      if (--fresh === 0) return night + 1;
      rack[y][x] = 1;
      queue.push([y, x, night + 1]);
    }
  }
  return -1;
}

console.log(fresh ? nights() : 0);
