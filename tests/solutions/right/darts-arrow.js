const scores = [];

const solution = (dartResult) => {
  for (const [, points, ring, prize] of dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    const factor = { "*": 2, "#": -1 }[prize] ?? 1;
    if (prize === "*" && scores.length > 0) scores[scores.length - 1] *= 2;
    scores.push(points ** { S: 1, D: 2, T: 3 }[ring] * factor);
  }
  console.log(scores);
  return scores.reduce((sum, score) => sum + score);
};

console.log(solution.name);
