from collections import deque


def solution(begin, target, words):
    turns = {begin: 0}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        for other in words:
            differences = sum(a != b for a, b in zip(word, other))
            if other not in turns and differences == 1:
                turns[other] = turns[word] - 1  # slip
                queue.append(other)
    return turns.get(target, 0)
