from collections import deque, namedtuple
from dataclasses import dataclass
from enum import Enum

Pair = namedtuple("Pair", "x y")


@dataclass
class Heap:
    size: int

    @property
    def is_even(self):
        return self.size % 2 == 0


class Turn(Enum):
    MINE = 1


def told(value, x="outer"):
    match value:
        case None | True:
            return "singleton"
        case 0 | 1 | -2.5:
            return "small"
        case Turn.MINE:
            return "mine"
        case Pair(0, y=other) | Pair(other, 0):
            return f"axis {other}"
        case Heap(size, is_even=True) if size > 2:
            return f"even {size}"
        case Heap(missing=_):
            return "never"
        case [x, 9]:
            return f"nine {x}"
        case []:
            return "empty"
        case (first, *middle, [a, b] as last):
            return first, middle, a + b, last
        case [_, *_]:
            return f"sequence {x}"
        case {"take": int(count), **rest}:
            return count, rest
        case {}:
            return "dict"
        case str() as word if len(word) > 1:
            return (lambda: word * 2)()
        case int(n) | float(n):
            return n + 1
        case _:
            return "other"


values = [None, True, False, 1, -2.5, Turn.MINE, Pair(0, 4), Pair(5, 0), Pair(1, 9), Heap(4), Heap(2), Heap(3), (), [1, 2]]
values += [(1, 2, 3, [4, 5]), deque([3, 9]), range(3), {"take": 2, "b": 1}, {"take": "x"}, "ab", "a", 2**70, 1.5, {1}]
for value in values:
    print(told(value))
for n in range(6):
    match n % 3, n % 2:
        case 0, 0:
            continue
        case 2, 1:
            break
        case rest, _:
            print(rest)
match Heap(1):
    case Heap(_, _):
        pass
