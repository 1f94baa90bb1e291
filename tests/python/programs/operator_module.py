"""Operators as functions."""
import operator as op
from functools import reduce
from operator import attrgetter, itemgetter, xor

for function in (op.add, op.sub, op.mul, op.truediv, op.floordiv, op.mod, op.pow, op.and_, op.or_, xor):
    print(function(-7, 2), end=" ")
for function in (op.lshift, op.rshift, op.lt, op.le, op.eq, op.ne, op.ge, op.gt):
    print(function(-7, 2), end=" ")
print(op.neg(3), op.abs(-3), op.invert(3), op.not_([]), op.truth("a"))
print(op.contains([1], 1), op.getitem("abc", -1), reduce(xor, (1, 4, 7)), sum(map(op.mul, [1, 2], [3, 4])))
rows = [("b", 2, 0), ("a", 2, 1), ("c", 1, 2)]
print(sorted(rows, key=itemgetter(1)), sorted(rows, key=itemgetter(1, 0)), itemgetter("k")({"k": 5}))

class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y

points = [Point(2, 1), Point(1, 5)]
print(min(points, key=attrgetter("x")).y, list(map(attrgetter("y", "x"), points)))
