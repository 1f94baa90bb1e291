"""Ranges as sequences, however long."""
for r in (range(4), range(2, 11, 3), range(9, 0, -4), range(3, 3), range(5, 1), range(-3, 2)):
    print(r, list(r), len(r), bool(r), list(reversed(r)), 5 in r, sum(r), r.start, r.stop, r.step)

huge = range(0, 10**15, 7)
print(len(huge), huge[-1], huge[10**9], 7 * 10**13 in huge, 8 in huge, huge.index(70), huge.count(14))
print(range(0) == range(4, 2), range(0, 5, 2) == range(0, 6, 2), range(2) == [0, 1], 2.0 in range(3))
limit = 3
for i in range(limit):
    limit = 10
    print(i, end=" ")
    i += 5
print(i)
again = range(2)
print([(x, y) for x in again for y in again])
try:
    print(again[2])
except IndexError as e:
    print(type(e).__name__)
print(list(range(2**62, 2**62 + 2)), {range(2): "key"}[range(0, 2)])
