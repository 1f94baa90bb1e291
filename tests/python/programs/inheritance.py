from abc import ABC, ABCMeta, abstractmethod
from typing import Generic, TypeVar


def tried(*actions):
    for action in actions:
        try:
            print(action())
        except Exception as error:
            print(type(error).__name__)


class Base:
    kind = "base"

    def __init__(self, n):
        super().__init__()
        self.n, self.__own = n, "base's"

    def trail(self):
        return ["Base"]

    def secret(self):
        return self.__own

    @classmethod
    def made(cls):
        return cls(7)

    @property
    def double(self):
        return 2 * self.n


class Left(Base):
    def trail(self):
        return ["Left"] + super().trail()


class Right(Base):
    kind = "right"

    def __init__(self, n):
        Base.__init__(self, n + 1)
        self.__own = "right's"

    def trail(self):
        return ["Right"] + super(Right, self).trail()


class Both(Left, Right):
    @classmethod
    def made(cls):
        return [super().made()]

    @property
    def double(self):
        return super().double + 1


both = Both.made()[0]
print(both.trail(), both.kind, both.n, both.double, both.secret(), both._Right__own, [c.__name__ for c in Both.__mro__])
print(isinstance(both, Left), isinstance(Left(1), Right), issubclass(Both, (int, Base)), issubclass(bool, int), Both)
print(getattr(both, "double"), hasattr(both, "double"), hasattr(both, "nothing"), type(both) is Both)


class Game(ABC):
    @abstractmethod
    def moves(self): ...

    @property
    @abstractmethod
    def size(self): ...


class Half(Game):
    def moves(self):
        return [1]


class Whole(Half):
    size = 3


class Old(metaclass=ABCMeta):
    @abstractmethod
    def f(self): ...


class Box(Generic[TypeVar("T")]):
    item = 4


def crossed():
    class Wrong(Base, Left):
        pass


tried(Game, Half, Old, lambda: Whole().moves(), lambda: Box[int]().item, crossed, lambda: super(Left, 5))


class Illegal(ValueError):
    def __init__(self, move):
        super().__init__(f"no {move}")
        self.move = move


class Stop(Exception):
    pass


for exception in Illegal(3), Stop, Stop(1, 2):
    try:
        raise exception
    except Stop as error:
        print("stop", error.args, repr(error))
    except ValueError as error:
        print(error, error.move, type(error).__name__, isinstance(error, Exception))
raise Illegal(9)
