print(1)
print(50, *range(50, 100))
