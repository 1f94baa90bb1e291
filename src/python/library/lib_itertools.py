"""Iterators made of iterators. Each checks and copies its arguments at once where CPython does."""

from typing import Any

from _machine import refuse

_MISSING: Any = object()


def count(start: Any = 0, step: Any = 1) -> Any:
    while True:
        yield start
        start += step


def cycle(iterable: Any, /) -> Any:
    seen = []
    for item in iterable:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def repeat(object: Any, times: int | None = None) -> Any:
    return (object for _ in (count() if times is None else range(times)))


def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
    total = _MISSING if initial is None else initial
    if initial is not None:
        yield total
    for item in iterable:
        total = item if total is _MISSING else total + item if func is None else func(total, item)
        yield total


def chain(*iterables: Any) -> Any:
    return function__from_iterable(chain, iterables)


def function__from_iterable(function: Any, iterables: Any, /) -> Any:
    if function is not chain:
        raise AttributeError("'function' object has no attribute 'from_iterable'")
    return (item for items in iterables for item in items)


def compress(data: Any, selectors: Any) -> Any:
    return (item for item, is_selected in zip(data, selectors) if is_selected)


def filterfalse(predicate: Any, iterable: Any, /) -> Any:
    return (item for item in iterable if not (item if predicate is None else predicate(item)))


def starmap(function: Any, iterable: Any, /) -> Any:
    return (function(*args) for args in iterable)


def takewhile(predicate: Any, iterable: Any, /) -> Any:
    for item in iterable:
        if not predicate(item):
            return
        yield item


def dropwhile(predicate: Any, iterable: Any, /) -> Any:
    is_dropping = True
    for item in iterable:
        is_dropping = is_dropping and predicate(item)
        if not is_dropping:
            yield item


def pairwise(iterable: Any, /) -> Any:
    before = _MISSING
    for item in iterable:
        if before is not _MISSING:
            yield before, item
        before = item


def islice(iterable: Any, /, *bounds: Any) -> Any:
    start, stop, step = (None, bounds[0], None) if len(bounds) == 1 else (*bounds, None)[:3]
    if (start or 0) < 0 or (stop or 0) < 0 or (step is not None and step < 1):
        raise ValueError("the bounds of islice() must not be negative, and its step must be positive")
    places = count() if stop is None else range(max(stop, start or 0))
    start, step = start or 0, step or 1
    return (item for place, item in zip(places, iterable) if place >= start and (place - start) % step == 0)


def zip_longest(*iterables: Any, fillvalue: Any = None) -> Any:
    iterators = [iter(items) for items in iterables]
    while True:
        row = [next(iterator, _MISSING) for iterator in iterators]
        if all(item is _MISSING for item in row):
            return
        yield tuple(fillvalue if item is _MISSING else item for item in row)


def tee(iterable: Any, n: int = 2, /) -> Any:
    source = iter(iterable)
    seen: list[Any] = []

    def branch() -> Any:
        for place in count():
            if place == len(seen):
                seen.extend(islice(source, 1))
            if place == len(seen):
                return
            yield seen[place]

    return tuple(branch() for _ in range(n))


def groupby(iterable: Any, key: Any = None) -> Any:
    pairs = ((item if key is None else key(item), item) for item in iterable)
    waiting: Any = None
    groups = 0

    def peek() -> Any:
        nonlocal waiting
        waiting = waiting or next(pairs, None)
        return waiting

    def group(label: Any, number: int) -> Any:
        nonlocal waiting
        while number == groups and peek() and waiting[0] == label:
            item, waiting = waiting[1], None
            yield item

    while peek():
        label = waiting[0]
        yield label, group(label, groups)
        groups += 1
        for _ in group(label, groups):
            pass


def _product(pools: list[Any]) -> Any:
    if len(pools) == 2:
        for first in pools[0]:
            for second in pools[1]:
                yield first, second
    elif not pools:
        yield ()
    elif all(pools):
        for head in _product(pools[:-1]):
            for last in pools[-1]:
                yield head + (last,)


def _checked(size: int) -> int:
    if size < 0:
        raise ValueError("the size must be non-negative")
    if size > 10_000:
        refuse("tuples of more than 10,000 items from itertools")
    return size


def product(*iterables: Any, repeat: int = 1) -> Any:
    return _product([tuple(items) for items in iterables] * _checked(repeat))


def _choices(pool: Any, size: int, gap: int) -> Any:
    """Each chosen place is at least `gap` after the one before."""
    places = [gap * index for index in range(size)]
    while not places or places[-1] < len(pool):
        yield tuple(pool[place] for place in places)
        index = size - 1
        while index >= 0 and places[index] == len(pool) - 1 - gap * (size - 1 - index):
            index -= 1
        if index < 0:
            return
        places[index] += 1
        for later in range(index + 1, size):
            places[later] = places[later - 1] + gap


def combinations(iterable: Any, r: int) -> Any:
    return _choices(tuple(iterable), _checked(r), 1)


def combinations_with_replacement(iterable: Any, r: int) -> Any:
    return _choices(tuple(iterable), _checked(r), 0)


def _orders(chosen: Any, rest: Any, size: int) -> Any:
    if size == 0:
        yield chosen
    elif size <= len(rest):
        for place, item in enumerate(rest):
            yield from _orders(chosen + (item,), rest[:place] + rest[place + 1 :], size - 1)


def permutations(iterable: Any, r: int | None = None) -> Any:
    pool = tuple(iterable)
    return _orders((), pool, _checked(len(pool) if r is None else r))
