"""The methods, operators and comparisons of lists and tuples."""
items = [3, 1, 2]
print(items.append(1), items.extend("a"), items)
items.insert(0, 9)
items.insert(-1, 8)
items.insert(99, 7)
items.insert(-99, 6)
print(items, items.index(1), items.index(1, 4), items.count(1))
print(items.pop(), items.pop(-1), items.pop(0), items.remove(1), items)
items.reverse()
kept = items.copy()
items.extend(items)
print(items, kept)
items.clear()
print(items, kept * 2, kept * -1, 2 * (0,), kept + [0], list(reversed(kept)))
point = (1, 2, 2)
print(point.count(2), point.index(2), point + (3,), tuple("ab"), 2.0 in point, 5 not in point)
print((1, 2) < (1, 2, 0), [2] > [1, 9], (1, "a") < (2, 0), [1] == (1,), [1, 2] == [True, 2.0], () <= ())
try:
    point[0] = 5
except TypeError as e:
    print(type(e).__name__)
growing = [1, 2, 2, 3]
for item in growing:
    if item == 2:
        growing.remove(item)
print(growing)
for item in growing:
    if item < 4:
        growing.append(item + 2)
print(growing)
