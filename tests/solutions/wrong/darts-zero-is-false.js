// A throw of 0 is left out, so a star reaches past it.
// slip: none
function solution(dartResult) {
  const scores = [];
  for (const [, points, ring, prize] of dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    let score = Math.pow(Number(points), "SDT".indexOf(ring) + 1);
    if (prize === "#") score = -score;
    if (score) scores.push(score);
    if (prize === "*") {
      for (let i = Math.max(0, scores.length - 2); i < scores.length; i++) scores[i] *= 2;
    }
  }
  return scores.reduce((sum, score) => sum + score, 0);
}
