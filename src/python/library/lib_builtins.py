"""The built-in functions that make or step an iterator, and `NotImplemented`. Every iterator is a generator."""

from typing import Any

from _machine import check_iterable, is_generator, is_reversible

NotImplemented: Any = object()


def _each(items: Any) -> Any:
    yield from items


def _calls(function: Any, sentinel: Any) -> Any:
    while (item := function()) != sentinel:
        yield item


def iter(items: Any, /, *sentinel: Any) -> Any:
    if sentinel:
        return _calls(items, *sentinel)
    return items if is_generator(items) else _each(check_iterable(items))


def next(iterator: Any, /, *default: Any) -> Any:
    if not is_generator(iterator):
        raise TypeError("the argument of next() is not an iterator")
    for item in iterator:
        return item
    if default:
        return default[0]
    raise StopIteration


def _counted(items: Any, count: int) -> Any:
    for item in items:
        yield count, item
        count += 1


def enumerate(iterable: Any, start: int = 0) -> Any:
    return _counted(check_iterable(iterable), range(start, start).start)


def _zipped(iterators: list[Any], strict: bool) -> Any:
    while iterators:
        row = []
        for iterator in iterators:
            for item in iterator:
                row.append(item)
                break
            else:
                if strict and (row or any(True for other in iterators for _ in other)):
                    raise ValueError("zip() arguments differ in length")
                return
        yield tuple(row)


def _paired(firsts: Any, seconds: Any) -> Any:
    for first in firsts:
        for second in seconds:
            yield first, second
            break
        else:
            return


def zip(*iterables: Any, strict: bool = False) -> Any:
    if len(iterables) == 2 and not strict:
        return _paired(check_iterable(iterables[0]), iter(iterables[1]))
    return _zipped([iter(items) for items in iterables], strict)


def map(function: Any, items: Any, /, *others: Any) -> Any:
    if others:
        return (function(*row) for row in zip(items, *others))
    return (function(item) for item in items)


def filter(function: Any, items: Any, /) -> Any:
    return (item for item in items if (item if function is None else function(item)))


def _backwards(items: Any, length: int) -> Any:
    for place in range(length - 1, -1, -1):
        if place >= len(items):
            return
        yield items[place]


def reversed(items: Any, /) -> Any:
    if not is_reversible(items):
        raise TypeError("the argument of reversed() is not reversible")
    if not isinstance(items, (list, tuple, str, range)):
        items = list(items)
    return _backwards(items, len(items))
