# The set starts empty.
# slip: first-word-forgotten
def solution(n, words):
    used = set()
    for i in range(1, len(words)):
        if words[i] in used or words[i][0] != words[i - 1][-1]:
            return [i % n + 1, i // n + 1]
        used.add(words[i])
    return [0, 0]
