function solution(begin, target, words) {
  const turns = new Map([[begin, 0]]);
  for (const [word, count] of turns) {
    for (const other of words) {
      const differences = [...word].filter((letter, at) => letter !== other[at]).length;
      if (!turns.has(other) && differences === 1) {
        turns.set(other, count - 1); // slip
      }
    }
  }
  return turns.get(target) ?? 0;
}
