"""The plainest judge of a word chain for two, which the `pace` benchmark times beside `hotseat judge`."""

import sys
from pathlib import Path


def judge(players: int, words: list[str]) -> list[int]:
    used: set[str] = set()
    last = ""
    for place, word in enumerate(words):
        if len(word) < 2 or word in used or (last and word[0] != last):
            return [place % players + 1, place // players + 1]
        used.add(word)
        last = word[-1]
    return [0, 0]


print(judge(2, Path(sys.argv[1]).read_text(encoding="utf-8").split()))
