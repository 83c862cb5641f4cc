# index finds the first copy.
# slip: first-copy
def solution(n, words):
    used = {words[0]}
    for i in range(1, len(words)):
        if words[i] in used or words[i][0] != words[i - 1][-1]:
            i = words.index(words[i])
            return [i % n + 1, i // n + 1]
        used.add(words[i])
    return [0, 0]
