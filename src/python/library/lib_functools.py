"""Caches, and functions of functions."""

from typing import Any

from _machine import cached, inherited, put, rename


def cache(user_function: Any, /) -> Any:
    return cached(user_function, None)


def lru_cache(maxsize: Any = 128) -> Any:
    return cached(maxsize, 128) if callable(maxsize) else lambda function: cached(function, maxsize)


def reduce(function: Any, items: Any, /, *initial: Any) -> Any:
    has_result = bool(initial)
    result = initial[0] if initial else None
    for item in items:
        result = function(result, item) if has_result else item
        has_result = True
    if not has_result:
        raise TypeError("reduce() of empty iterable with no initial value")
    return result


def partial(function: Any, /, *first: Any, **named: Any) -> Any:
    return lambda *more, **later: function(*first, *more, **(named | later))


def cmp_to_key(mycmp: Any) -> Any:
    """Sorting, min and max know these triples: see fallbacks.py."""
    return lambda item: (..., lambda a, b: mycmp(a, b), item)


def wraps(wrapped: Any) -> Any:
    return lambda wrapper: rename(wrapper, wrapped)


def _derived(known: Any, is_opposite: bool, if_equal: bool) -> Any:
    def compare(self: Any, other: Any) -> Any:
        holds = known(self, other)
        if holds is NotImplemented:
            return holds
        holds = bool(holds) != is_opposite
        return holds or self == other if if_equal else holds and self != other

    return compare


def total_ordering(cls: Any) -> Any:
    names = ["__lt__", "__le__", "__gt__", "__ge__"]
    given = [name for name in names if inherited(cls, name)]
    if not given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in names:
        if name not in given:
            put(cls, name, _derived(inherited(cls, given[0]), name[2] != given[0][2], name[3] == "e"))
    return cls
