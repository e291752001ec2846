# verdict: WA
# en: not starting the count of meals again after growing
# ko: 몸집이 커진 뒤에 먹은 수를 0으로 되돌리지 않는 풀이
n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
r, c = next((y, x) for y in range(n) for x in range(n) if grid[y][x] == 9)
grid[r][c] = 0


def find_prey(r, c, size):
    seen = {(r, c)}
    level = [(r, c)]
    distance = 0
    while level:
        prey = [(y, x) for y, x in level if 0 < grid[y][x] < size]
        if prey:
            return distance, min(prey)
        next_level = []
        for r, c in level:
            for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen and grid[y][x] <= size:
                    seen.add((y, x))
                    next_level.append((y, x))
        level = next_level
        distance += 1
    return None


size, eaten, seconds = 2, 0, 0
while True:
    found = find_prey(r, c, size)
    if found is None:
        break
    distance, (r, c) = found
    seconds += distance
    grid[r][c] = 0
    eaten += 1
    if eaten == size:
        size += 1
print(seconds)
