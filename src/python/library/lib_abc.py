"""Abstract classes."""

from typing import Any

from _machine import inherited, is_abstract, make_abstract, own_attributes, put


def abstractmethod(funcobj: Any) -> Any:
    return make_abstract(funcobj)


def _abstract_names(cls: Any) -> list[str]:
    names = {name for base in cls.__mro__ for name in own_attributes(base)}
    return sorted(name for name in names if is_abstract(inherited(cls, name)))


def _refuse_to_make(cls: Any, /, *args: Any, **named: Any) -> None:
    names = _abstract_names(cls)
    methods = "method " if len(names) == 1 else "methods "
    raise TypeError(f"Can't instantiate abstract class {cls.__name__} with abstract {methods}{', '.join(names)}")


class ABC:
    @classmethod
    def __finish__(cls) -> None:
        put(cls, "__make__", _refuse_to_make if _abstract_names(cls) else None)


# The compiler takes this one metaclass for a base.
ABCMeta = ABC
