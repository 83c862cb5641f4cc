import assert from "node:assert";
import { isNew } from "./beside/chain.js";

export default function (n, words) {
  assert(n >= 2);
  const i = words.findIndex((word, i) => !isNew(word) || (i > 0 && words[i - 1].at(-1) !== word[0]));
  return i < 0 ? [0, 0] : [(i % n) + 1, Math.floor(i / n) + 1];
}
