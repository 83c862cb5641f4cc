Array.prototype.last = function () {
  return this[this.length - 1];
};

module.exports = function (n, words) {
  const used = new Set();
  const said = words.splice(0, 1);
  for (const word of words) {
    used.add(said.last());
    if (used.has(word) || !said.last().endsWith(word[0])) {
      return [(said.length % n) + 1, Math.ceil((said.length + 1) / n)];
    }
    said.push(word);
  }
  return words.last() ? [0, 0] : [];
};
