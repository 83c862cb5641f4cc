const { isNew } = require(`${__dirname}/beside/chain.cjs`);
clearTimeout(setTimeout(() => {}, 10));
global.turn = (global.turn ?? 0) + 1;

class WordChain {
  solution(n, given) {
    const words = structuredClone(given);
    const i = words.findIndex((word, i) => !isNew(word) || (i > 0 && words[i - 1].at(-1) !== word[0]));
    return i < 0 ? [0, 0] : [(i % n) + 1, Math.floor(i / n) + global.turn];
  }
}
console.log(WordChain.name);
