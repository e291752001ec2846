"""Forms that a hook could break, and values that must not be disturbed."""
from __future__ import annotations
import heapq, sys
from collections import defaultdict, deque
touched = 0
class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y
    def __repr__(self):
        global touched
        touched += 1
        return "p"
    @property
    def size(self):
        global touched
        touched += 1
class Loud(list):
    def __iter__(self):
        raise SystemExit(3)
def fib(n):
    "Recursion."
    if n < 2: return n
    return fib(n - 1) + fib(n - 2)
def evens(limit):
    for number in range(0, limit, 2):
        yield number
n = int(input())
grid = [[0] * 3 for _ in range(2)]
queue, stack, heap = deque([(0, 1)]), [7, 8], []
ages, seen, word = defaultdict(int, kim=3), {4}, "한글 \"a\""
point, loud, lazy, ring = Point(1, 2), Loud([5]), evens(6), []
ring.append(ring)
for value in (3, 1, 2): heapq.heappush(heap, value)
while queue:
    r, c = queue.popleft()
    grid[r][c] = fib(n)
else:
    stack.append(stack.pop() + 1)
try:
    print("first", sum(lazy))
    1 / 0
except ZeroDivisionError:
    queue.append((1, 2))
print("second", touched)  # here
