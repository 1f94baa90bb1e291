"""Caches, and functions of functions."""

from typing import Any

from _machine import cached, rename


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
