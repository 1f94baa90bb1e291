from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple


class Side(Enum):
    LEFT = 1
    RIGHT = 2


class Heaps(NamedTuple):
    small: int
    large: int


@dataclass(frozen=True)
class State:
    heaps: Heaps
    side: Side = Side.LEFT

    def after(self):
        other = Side(3 - self.side.value)
        match self.heaps:
            case Heaps(small, large) if self.side is Side.LEFT:
                return [State(Heaps(left, large), other) for left in range(small)]
            case heaps:
                return [replace(self, heaps=heaps._replace(large=left), side=other) for left in range(heaps.large)]


start = State(Heaps(4, 3))
moves = State.after
label = repr
