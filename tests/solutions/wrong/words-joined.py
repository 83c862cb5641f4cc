# The used words are kept in one string.
# slip: part-of-word
def solution(n, words):
    used = words[0]
    for i in range(1, len(words)):
        if words[i] in used or words[i][0] != words[i - 1][-1]:
            return [i % n + 1, i // n + 1]
        used += " " + words[i]
    return [0, 0]
