import copy
from collections import namedtuple
from typing import NamedTuple


def tried(*actions):
    for action in actions:
        try:
            print(action())
        except Exception as error:
            print(type(error).__name__)


Pair = namedtuple("Pair", "x, y")
Move = namedtuple("Move", ["heap", "count", "unwritten"], defaults=[1, None])


class State(NamedTuple):
    heaps: tuple
    turn: int = 0

    def index(self):
        return "own"

    @property
    def total(self):
        return sum(self.heaps)


class Point(namedtuple("Point", "x y")):
    __slots__ = ()

    def __lt__(self, other):
        return self.y < other.y


p = Pair(2, y=3)
x, y = p
print(p, x, p.y, p[0], p[:1], p + (1,), p == (2, 3), {(2, 3): "a"}[p], hash(p), len(p), tuple(p), "%d %d" % p, p < (3,))
print(p._replace(x=9), p._asdict(), Pair._fields, Pair._make([5, 6]), Move(0), Move(0).count, p.count(2), type(p) is Pair)
s = State((1, [2]))
print(s, State((1, 2), 1).total, s.index(), isinstance(s, tuple), isinstance((1,), State), copy.deepcopy(s), str(s))
print(sorted([Point(1, 5), Point(2, 0)]), Point(1, 5) > Point(2, 0), NamedTuple("T", [("a", int)])(4), getattr(p, "x"))
kept = [Pair(i, str(i)) for i in range(300_000) if [i] * 9][::100_000]
print(kept, kept[2].y)
tried(lambda: Pair(1), lambda: Pair(1, 2, 3), lambda: Pair(1, x=2), lambda: p.z, lambda: setattr(p, "x", 1))
tried(lambda: p._replace(z=1), lambda: Pair._make([1]), lambda: namedtuple("Twice", "a a"))
