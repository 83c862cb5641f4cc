// The slice ends a word early.
// slip: previous-not-compared
function solution(n, words) {
  let answer = [0, 0];
  for (let i = 1; i < words.length; i++) {
    const isUsed = words.slice(0, i - 1).includes(words[i]);
    if (isUsed || words[i][0] !== words[i - 1].slice(-1)) {
      answer = [(i % n) + 1, Math.floor(i / n) + 1];
      break;
    }
  }
  return answer;
}
