"""Named tuples, and the methods of Counter and OrderedDict, named as in fallbacks.py.

The other types are in builtins/dicts.rs.
"""

from typing import Any

from _machine import item_getter, new_class, new_named_tuple, own_attributes, put


def _make_named(cls: Any, /, *items: Any, **named: Any) -> Any:
    if len(items) != len(cls._fields) or named:
        rest = cls._fields[len(items) :]
        known = cls._field_defaults | named
        if len(items) > len(cls._fields) or set(named) - set(rest) or set(rest) - set(known):
            raise TypeError(cls.__name__ + "() takes the arguments " + ", ".join(cls._fields))
        items += tuple(known[name] for name in rest)
    return new_named_tuple(cls, items)


class _WithFields(tuple):  # type: ignore[type-arg]
    _fields: tuple[str, ...]

    @classmethod
    def _make(cls, iterable: Any) -> Any:
        items = tuple(iterable)
        if len(items) != len(cls._fields):
            raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(items)}")
        return new_named_tuple(cls, items)

    def _replace(self, /, **changes: Any) -> Any:
        items = [changes.pop(name, item) for name, item in zip(self._fields, self)]
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)!r}")
        return new_named_tuple(type(self), items)

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self))


def _give_fields(cls: Any, names: tuple[str, ...], defaults: dict[str, Any]) -> None:
    if len(set(names)) < len(names) or any(name.startswith("_") for name in names):
        raise ValueError("Field names must differ, and cannot start with an underscore")
    put(cls, "_fields", names)
    put(cls, "__match_args__", names)
    put(cls, "_field_defaults", defaults)
    put(cls, "__make__", _make_named)
    for place, name in enumerate(names):
        put(cls, name, item_getter(place))


def namedtuple(typename: str, field_names: Any, *, defaults: Any = None) -> Any:
    names = tuple(field_names.replace(",", " ").split() if isinstance(field_names, str) else field_names)
    values = tuple(defaults or ())
    if len(values) > len(names):
        raise TypeError("Got more default values than field names")
    cls = new_class(typename, (_WithFields,), False)
    _give_fields(cls, names, dict(zip(names[len(names) - len(values) :], values)))
    return cls


class _NamedTuple(_WithFields):
    """It is typing.NamedTuple."""

    def __make__(cls, typename: str, fields: Any) -> Any:
        return namedtuple(typename, [name for name, _ in fields])

    @classmethod
    def __finish__(cls) -> None:
        own = own_attributes(cls)
        if cls.__mro__[1] is _NamedTuple:
            names = own.get("__annotated__", ())
            _give_fields(cls, names, {name: own[name] for name in names if name in own})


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
