"""The methods of Counter and OrderedDict, named as in fallbacks.py. The types are in builtins/dicts.rs."""

from typing import Any


def _add_counts(counter: Any, items: Any, sign: int) -> None:
    for key, count in items.items() if isinstance(items, dict) else [(item, 1) for item in items or ()]:
        counter[key] += sign * count


def Counter__update(counter: Any, items: Any = None, /, **named: Any) -> None:
    _add_counts(counter, items, 1)
    _add_counts(counter, named, 1)


def Counter__subtract(counter: Any, items: Any = None, /, **named: Any) -> None:
    _add_counts(counter, items, -1)
    _add_counts(counter, named, -1)


def Counter__total(counter: Any) -> Any:
    return sum(counter.values())


def Counter__elements(counter: Any) -> Any:
    return (key for key, count in counter.items() for _ in range(count))


def Counter__most_common(counter: Any, n: int | None = None) -> list[Any]:
    return sorted(counter.items(), key=lambda pair: pair[1], reverse=True)[: None if n is None else max(n, 0)]


def OrderedDict__move_to_end(table: Any, key: Any, last: bool = True) -> None:
    value = table.pop(key)
    others = []
    if not last:
        others = list(table.items())
        table.clear()
    table[key] = value
    table.update(others)
