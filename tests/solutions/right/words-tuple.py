from collections import deque


def solution(n, words):
    queue = deque(words)
    used = [queue.popleft()]
    while queue:
        word = queue.popleft()
        print(used)
        if word in used or not word.startswith(used[-1][-1]):
            turn, player = divmod(len(used), n)
            return player + 1, turn + 1
        used.append(word)
    return 0, 0
