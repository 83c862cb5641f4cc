const used = new Set();
exports.isNew = (word) => !used.has(word) && Boolean(used.add(word));
