const used = new Set();
export const isNew = (word) => !used.has(word) && Boolean(used.add(word));
