function solution(maps) {
  const land = maps.map((row) => [...row]);
  const sink = (r, c) => {
    if (!land[r] || !land[r][c] || land[r][c] === "X") return 0;
    const food = Number(land[r][c]);
    land[r][c] = "X";
    return food + sink(r + 1, c) + sink(r - 1, c) + sink(r, c + 1) + sink(r, c - 1);
  };
  const totals = land.flatMap((row, r) => row.map((_, c) => sink(r, c))).filter(Boolean);
  totals.sort(); // HERE
  return totals.length ? totals : [-1];
}
