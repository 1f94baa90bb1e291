"""Comprehensions, and the variables that they keep to themselves."""
x = "outer"
print([x for x in range(3)], x, [x for x in x], x)
print([(i, j) for i in range(4) if i for j in range(i) if j != 1 if i + j < 5])
grid = [[1, 2, 3], [4, 5, 6]]
print([[row[i] for row in grid] for i in range(3)], [cell for row in grid for cell in row if cell % 2])
print({n % 3: n for n in range(7)}, sorted({n * n % 7 for n in range(7)}), sum(a * b for a, b, _ in grid))
print(["even" if n % 2 == 0 else n for n in range(4)], [[x for x in range(x)] for x in range(3)])
[hidden for hidden in range(2)]
try:
    print(hidden)
except NameError as e:
    print(type(e).__name__)

def scaled(n):
    doubled = [n * 2 for n in range(n)]
    return n, doubled, [n * k for k in doubled]

class Table:
    x = 2
    cells = [x for _ in range(x)]

print(scaled(3), Table.cells)
