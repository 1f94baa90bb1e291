from dataclasses import FrozenInstanceError, asdict, astuple, dataclass, field, fields, replace
from typing import ClassVar


def tried(*actions):
    for action in actions:
        try:
            print(action())
        except Exception as error:
            print(type(error).__name__)


@dataclass(frozen=True, order=True)
class State:
    heaps: tuple
    turn: int = 0
    note: str = field(default="", compare=False, repr=False)
    total: int = field(init=False)
    LIMIT: ClassVar[int] = 3

    def __post_init__(self):
        object.__setattr__(self, "total", sum(self.heaps))


@dataclass
class Bag:
    size: int
    items: list = field(default_factory=list)


@dataclass(kw_only=True)
class Sack(Bag):
    colour: str = "red"


s = State((1, 2), note="x")
print(s, s == State((1, 2)), s != State((1, 2), 1), s < State((2,)), s == (1, 2), hash(s), len({s, State((1, 2))}), s.LIMIT)
print(replace(s, turn=1), astuple(s), asdict(Bag(1, [Bag(2)])), [each.name for each in fields(State)], State.turn)
a, b = Bag(1), Bag(1)
a.items.append(5)
print(a, b, a == b, Sack(2, colour="blue"), Sack(1) == b, sorted([State((3,)), s]), Bag(items=[1], size=0))
try:
    s.turn = 1
except FrozenInstanceError as error:
    print(error)


def mutable():
    @dataclass
    class Wrong:
        items: list = []


def disordered():
    @dataclass
    class Wrong:
        a: int = 1
        b: int


tried(lambda: {a}, Bag, lambda: Bag(1, 2, 3), lambda: Bag(1, size=2), lambda: Bag(1, z=2), lambda: a < b, mutable, disordered)
tried(lambda: Sack(1, [], "blue"), lambda: replace(s, total=1), lambda: Bag.items)
