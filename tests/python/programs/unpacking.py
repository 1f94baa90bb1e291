"""Targets and displays with stars and nesting."""
first, *rest = range(4)
*front, last = "abc"
head, *middle, tail = (1, 2)
(a, b), [c, (d, *e)] = "xy", (3, [4, 5, 6])
only, = {"key": 0}
print(first, rest, front, last, head, middle, tail, a, b, c, d, e, only)
a, b, c = b, c, a
print(a, b, c, [*rest, *"hi", 0], (*front, last), sorted({*rest, 9}), {**{"a": 1, "b": 2}, "a": 3})
for i, (name, *scores) in enumerate([("ann", 1, 2), ("bo",)]):
    print(i, name, scores, *scores)
print(*zip(*[(1, 2, 3), (4, 5, 6)]), sep="|")
whole = x, y = [7, 8]
print(whole, x, y)

def spread(items):
    return *items, len(items)

print(spread([4, 5]))
for value in ([1], [1, 2, 3], 5, None, iter("ab")):
    try:
        x, y = value
    except Exception as error:
        print(type(error).__name__)
    print(x, y)
