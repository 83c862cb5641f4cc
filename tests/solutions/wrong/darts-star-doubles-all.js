// A star doubles every throw so far.
// slip: star-reached-two-back
function solution(dartResult) {
  const scores = [];
  for (const [, points, ring, prize] of dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    let score = Math.pow(Number(points), "SDT".indexOf(ring) + 1);
    if (prize === "#") score = -score;
    scores.push(score);
    if (prize === "*") {
      for (let i = 0; i < scores.length; i++) scores[i] *= 2;
    }
  }
  return scores.reduce((sum, score) => sum + score, 0);
}
