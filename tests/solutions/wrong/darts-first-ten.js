// replace changes only the first match.
// slip: later-ten-as-zero
function solution(dartResult) {
  const scores = [0];
  let points = 0;
  for (const sign of dartResult.replace("10", "A")) {
    if ("SDT".includes(sign)) scores.push(points ** " SDT".indexOf(sign));
    else if (sign === "*") scores.push(...scores.splice(-2).map((score) => score * 2));
    else if (sign === "#") scores.push(-scores.pop());
    else points = parseInt(sign, 16);
  }
  return scores.reduce((sum, score) => sum + score);
}
