import io
import sys

from beside.chain import is_new

sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding="utf-8")


def solution(n, words):
    print("단어", len(words))
    for i, word in enumerate(words):
        if not is_new(word) or i and words[i - 1][-1] != word[0]:
            return [i % n + 1, i // n + 1]
    return [0, 0]
