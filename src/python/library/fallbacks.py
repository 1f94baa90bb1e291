"""What the machine runs where Rust code gives up: at a generator, a keyword or a call back.

`name_` stands in for the built-in function `name`, and `type__name` for a method. The machine calls the others by name.
"""

from collections import Counter, OrderedDict, defaultdict, deque
from typing import Any

from _machine import (
    attribute,
    class_of,
    fill,
    forget,
    getter_of,
    inherited,
    is_frozen,
    is_generator,
    put,
    put_key,
    refuse,
    remember,
    sort,
    write,
)

_MISSING: Any = object()
# A frozen defaultdict gives these for a missing key, so that changing one is refused too.
_EMPTIES: Any = ([], set(), {})


def each(items: Any) -> Any:
    yield from items


def first_items(items: Any, most: int | None) -> list[Any]:
    taken = []
    for item in items:
        taken.append(item)
        if len(taken) == most:
            break
    return taken


def contains(items: Any, wanted: Any) -> bool:
    return any(wanted in (item,) for item in items)


def extended(items: Any, more: Any) -> Any:
    for item in more:
        items.append(item)
    return items


def missing(table: Any, key: Any) -> Any:
    value = table.default_factory()
    if not is_frozen(table):
        table[key] = value
    elif value in _EMPTIES:
        return _EMPTIES[_EMPTIES.index(value)]
    return value


def call_with_lists(function: Any, *args: Any) -> Any:
    if not any(is_generator(argument) for argument in args):
        refuse("an iterator inside this argument. Make a list of it first")
    return function(*[[item for item in argument] if is_generator(argument) else argument for argument in args])


def call_property(getter: Any, instance: Any, *args: Any) -> Any:
    return getter(instance)(*args)


def call_and_remember(cached: Any, key: Any, function: Any, args: Any, keywords: Any) -> Any:
    return remember(cached, key, function(*args, **keywords) if keywords else function(*args))


def construct(instance: Any, init: Any, args: Any, keywords: Any) -> Any:
    if init is None:
        if args or keywords:
            raise TypeError(type(instance).__name__ + "() takes no arguments")
    elif (init(instance, *args, **keywords) if keywords else init(instance, *args)) is not None:
        raise TypeError("__init__() should return None")
    return instance


def fill_and_call(unfilled: Any, function: Any, *args: Any) -> Any:
    for table, key, value in zip(unfilled[::3], unfilled[1::3], unfilled[2::3]):
        put_key(table, key, value)
    return function(*args)


def finish_class(kind: Any) -> None:
    if inherited(kind, "__finish__"):
        kind.__finish__()


_MIRRORED = {"__lt__": "__gt__", "__gt__": "__lt__", "__le__": "__ge__", "__ge__": "__le__"}


def _one_way(value: Any, name: str, other: Any) -> Any:
    if method := inherited(class_of(value), name):
        return method(value, other)
    if name == "__ne__" and (is_equal := _one_way(value, "__eq__", other)) is not NotImplemented:
        return not is_equal
    return NotImplemented


def _compared(value: Any, name: str, other: Any) -> Any:
    """Gives `...` where neither side has an answer."""
    ways = [(value, name, other), (other, _MIRRORED.get(name, name), value)]
    kind = class_of(value)
    if kind and kind is not class_of(other) and isinstance(other, kind):
        ways.reverse()
    for left, method, right in ways:
        if (result := _one_way(left, method, right)) is not NotImplemented:
            return result
    return ...


def answer(earlier: Any, tag: int, value: Any, name: str, other: Any) -> Any:
    """Calls the special method that Rust code has asked about."""
    if name not in ("__hash__", "__repr__", "__str__"):
        return earlier + (tag, _compared(value, name, other))
    result = inherited(class_of(value), name)(value)
    if not isinstance(result, int if name == "__hash__" else str):
        raise TypeError(name + " returned a value of the wrong type")
    return earlier + (tag, result)


def object____init__(instance: Any) -> None:
    pass


def object____setattr__(instance: Any, name: str, value: Any) -> None:
    put(instance, name, value)


def BaseException____init__(exception: Any, *args: Any) -> None:
    put(exception, "__plain__", type(exception.__plain__)(*args))


def getattr_(value: Any, name: str, /, *default: Any) -> Any:
    """For a property."""
    try:
        return getter_of(value, name)()
    except AttributeError:
        if default:
            return default[0]
        raise


def hasattr_(value: Any, name: str, /) -> bool:
    return getattr_(value, name, _MISSING) is not _MISSING


def match_keys(subject: Any, *keys: Any) -> Any:
    """The values of these keys, and the rest of the dict."""
    if not isinstance(subject, dict) or not all(key in subject for key in keys):
        return False
    return [subject[key] for key in keys], {key: value for key, value in subject.items() if key not in keys}


def match_class(subject: Any, kind: Any, count: int, names: tuple[str, ...]) -> Any:
    """The parts for so many patterns by place, and for these by name."""
    if not isinstance(subject, kind):
        return False
    placed = inherited(kind, "__match_args__")
    parts = []
    if placed is None and count == 1 and issubclass(kind, (int, float, str, tuple, list, set, frozenset, dict)):
        parts.append(subject)
    elif count > len(placed or ()):
        raise TypeError(kind.__name__ + "() accepts fewer positional sub-patterns")
    for name in (placed or ())[:count] + names:
        parts.append(getattr(subject, name, _MISSING))
        if parts[-1] is _MISSING:
            return False
    return parts


def _order(a: Any, b: Any) -> Any:
    """Compares two keys of `cmp_to_key`, which are triples marked with `...`."""
    return a[1](a[2], b[2])


def _is_wrapped(key: Any) -> bool:
    return isinstance(key, tuple) and len(key) == 3 and key[0] is ...


def _extreme(args: Any, key: Any, default: Any, is_max: bool) -> Any:
    if not args or (len(args) > 1 and default is not _MISSING):
        raise TypeError("min() and max() take one sequence, or several values and no default")
    best = best_key = _MISSING
    is_wrapped = False
    for item in args[0] if len(args) == 1 else args:
        own = item if key is None else key(item)
        if best is _MISSING:
            is_wrapped = _is_wrapped(own)
        elif is_wrapped:
            if not (_order(own, best_key) > 0 if is_max else _order(own, best_key) < 0):
                continue
        elif not (own > best_key if is_max else own < best_key):
            continue
        best, best_key = item, own
    if best is _MISSING and default is _MISSING:
        return max(()) if is_max else min(())
    return default if best is _MISSING else best


def min_(*args: Any, key: Any = None, default: Any = _MISSING) -> Any:
    return _extreme(args, key, default, False)


def max_(*args: Any, key: Any = None, default: Any = _MISSING) -> Any:
    return _extreme(args, key, default, True)


def sum_(items: Any, /, start: Any = 0) -> Any:
    total = sum((), start)
    for item in items:
        total = total + item
    return total


def any_(items: Any, /) -> bool:
    return any(item for item in items)


def all_(items: Any, /) -> bool:
    return all(item for item in items)


def list_(items: Any, /) -> list[Any]:
    return [item for item in items]


def tuple_(items: Any, /) -> tuple[Any, ...]:
    return tuple(item for item in items)


def set_(items: Any, /) -> set[Any]:
    return {item for item in items}


def frozenset_(items: Any, /) -> frozenset[Any]:
    return frozenset({item for item in items})


def _merge_sorted(pairs: list[Any], is_less: Any) -> list[Any]:
    """Sorts by the first of each pair."""
    if len(pairs) < 2:
        return pairs
    left, right = _merge_sorted(pairs[: len(pairs) // 2], is_less), _merge_sorted(pairs[len(pairs) // 2 :], is_less)
    merged, taken = [], 0
    for pair in left:
        while taken < len(right) and is_less(right[taken][0], pair[0]):
            merged.append(right[taken])
            taken += 1
        merged.append(pair)
    return merged + right[taken:]


def list__sort(items: list[Any], /, *, key: Any = None, reverse: bool = False) -> None:
    keys = None if key is None else [key(item) for item in items]
    is_wrapped = keys and _is_wrapped(keys[0])
    if is_wrapped or not sort(items, keys, reverse):
        step = -1 if reverse else 1
        is_less = (lambda a, b: _order(a, b) < 0) if is_wrapped else (lambda a, b: a < b)
        items[:] = [item for _, item in _merge_sorted(list(zip(keys or items, items))[::step], is_less)[::step]]


def sorted_(items: Any, /, *, key: Any = None, reverse: bool = False) -> list[Any]:
    result = list(items)
    list__sort(result, key=key, reverse=reverse)
    return result


def print_(*values: Any, sep: str | None = None, end: str | None = None, file: Any = None, flush: bool = False) -> None:
    write((" " if sep is None else sep).join([str(value) for value in values]) + ("\n" if end is None else end))


def round_(number: Any, ndigits: int | None = None) -> Any:
    return round(number, ndigits)


def pow_(base: Any, exp: Any, mod: Any = None) -> Any:
    return pow(base, exp, mod)


def int_(text: Any, /, base: int) -> int:
    return int(text, base)


def dict__update(table: Any, items: Any = (), /, **named: Any) -> None:
    table.update(items if isinstance(items, dict) else [tuple(pair) for pair in items])
    table.update(named)


def dict_(items: Any = (), /, **named: Any) -> Any:
    table: Any = {}
    dict__update(table, items, **named)
    return table


def OrderedDict_(items: Any = (), /, **named: Any) -> Any:
    return OrderedDict(dict_(items, **named))


def defaultdict_(factory: Any = None, items: Any = (), /, **named: Any) -> Any:
    return defaultdict(factory, dict_(items, **named))


def Counter_(items: Any = None, /, **named: Any) -> Any:
    counter: Any = Counter(list(items) if is_generator(items) else items)
    counter.update(named)
    return counter


def deque_(iterable: Any = (), maxlen: int | None = None) -> Any:
    return extended(deque((), maxlen), iterable)


def OrderedDict__popitem(table: Any, last: bool = True) -> Any:
    return table.popitem(last)


def _from_keys(kind: Any, keys: Any, value: Any = None, /) -> Any:
    return kind([(key, value) for key in keys])


dict__fromkeys: Any = classmethod(_from_keys)


def str__format(template: str, /, *values: Any, **named: Any) -> str:
    return fill(template, values, named)


def str__split(text: str, /, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    return text.split(sep, maxsplit)


def str__rsplit(text: str, /, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    return text.rsplit(sep, maxsplit)


def str__splitlines(text: str, /, keepends: bool = False) -> list[str]:
    return text.splitlines(keepends)


def _translation(old: Any, new: str | None = None, deleted: str = "", /) -> Any:
    if new is None:
        return {ord(key) if isinstance(key, str) else key: value for key, value in old.items()}
    return {ord(a): ord(b) for a, b in zip(old, new, strict=True)} | {ord(letter): None for letter in deleted}


str__maketrans: Any = staticmethod(_translation)


def function__cache_clear(cached: Any) -> None:
    forget(cached)


def ask(holder: Any, method: int | None, *args: Any) -> tuple[bool, Any, str]:
    """Calls a solution. Gives the truth of its answer, the answer itself if it is plain, and its text."""
    answer = (holder if method is None else attribute(holder(), method))(*args)
    plain = int(answer) if isinstance(answer, float) and answer.is_integer() else answer
    return bool(answer), plain if type(plain) in (bool, int, str) else None, repr(answer)[:30]
