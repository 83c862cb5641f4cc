# count looks at the later words too.
# slip: later-words-compared
def solution(n, words):
    for i in range(1, len(words)):
        if words.count(words[i]) > 1 or words[i][0] != words[i - 1][-1]:
            return [i % n + 1, i // n + 1]
    return [0, 0]
