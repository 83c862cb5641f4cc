// It writes a power with ^.
// slip: power-as-xor
function solution(dartResult) {
  const scores = [];
  for (const [, points, ring, prize] of dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    let score = { S: Number(points), D: points ^ 2, T: points ^ 3 }[ring];
    if (prize === "#") score = -score;
    scores.push(score);
    if (prize === "*") {
      for (let i = Math.max(0, scores.length - 2); i < scores.length; i++) scores[i] *= 2;
    }
  }
  return scores.reduce((sum, score) => sum + score, 0);
}
