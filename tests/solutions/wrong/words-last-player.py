# The remainder is taken after adding 1.
# slip: last-player-zero
def solution(n, words):
    used = {words[0]}
    for i in range(1, len(words)):
        if words[i] in used or words[i][0] != words[i - 1][-1]:
            return [(i + 1) % n, i // n + 1]
        used.add(words[i])
    return [0, 0]
