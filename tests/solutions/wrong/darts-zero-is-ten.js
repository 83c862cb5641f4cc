// Every 0 is taken for the end of a 10.
// slip: zero-as-ten
function solution(dartResult) {
  const scores = [0];
  let points = 0;
  for (const sign of dartResult) {
    if ("SDT".includes(sign)) scores.unshift(points ** " SDT".indexOf(sign));
    else if (sign === "#") scores[0] *= -1;
    else if (sign === "*") scores.splice(0, 2, scores[0] * 2, scores[1] * 2);
    else points = sign === "0" ? 10 : Number(sign);
  }
  return scores.reduce((sum, score) => sum + score);
}
