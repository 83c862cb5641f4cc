// A plain object has inherited keys, so it is no set.
// slip: object-as-set
function solution(n, words) {
  const used = { [words[0]]: true };
  for (let i = 1; i < words.length; i++) {
    if (used[words[i]] || !words[i - 1].endsWith(words[i][0])) return [(i % n) + 1, Math.floor(i / n) + 1];
    used[words[i]] = true;
  }
  return [0, 0];
}
