export default function solution(n, words) {
  const out = words.findIndex((word, i) => i > 0 && (words.indexOf(word) < i || word[0] !== words[i - 1].at(-1)));
  return out < 0 ? [0, 0] : [(out % n) + 1, Math.floor(out / n) + 1];
}
