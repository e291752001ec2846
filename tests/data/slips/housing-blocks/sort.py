size = int(input())
houses = {(r, c) for r in range(size) for c, mark in enumerate(input()) if mark == "1"}
sizes = []
while houses:
    block = [houses.pop()]
    for r, c in block:
        near = houses & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
        houses -= near
        block.extend(near)
    sizes.append(len(block))
print(len(sizes), *sizes, sep="\n")  # HERE
