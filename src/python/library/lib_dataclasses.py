"""Dataclasses. Their methods are closures over the fields."""

import operator
from copy import deepcopy
from typing import Any

from _machine import attribute, class_of, inherited, name_number, own_attributes, put

MISSING: Any = object()


class Field:
    name: str
    number: int

    def __init__(
        self,
        *,
        default: Any = MISSING,
        default_factory: Any = MISSING,
        init: bool = True,
        repr: bool = True,
        hash: bool | None = None,
        compare: bool = True,
        metadata: Any = None,
        kw_only: Any = MISSING,
    ) -> None:
        if default is not MISSING and default_factory is not MISSING:
            raise ValueError("cannot specify both default and default_factory")
        self.default, self.default_factory, self.metadata = default, default_factory, metadata or {}
        self.init, self.repr, self.hash, self.compare, self.kw_only = init, repr, hash, compare, kw_only

    def _has_default(self) -> bool:
        return self.default is not MISSING or self.default_factory is not MISSING


field = Field


def _fields_of(cls: Any, kw_only: bool) -> tuple[Field, ...]:
    found = {}
    for base in cls.__mro__[:0:-1]:
        found.update({each.name: each for each in own_attributes(base).get("__dataclass_fields__", ())})
    for name in own_attributes(cls).get("__annotated__", ()):
        given = getattr(cls, name, MISSING)
        each = given if isinstance(given, Field) else Field(default=given)
        if isinstance(each.default, (list, set, dict)):
            raise ValueError(f"mutable default for field {name} is not allowed: use default_factory")
        if each.default is not MISSING:
            put(cls, name, each.default)
        elif name in own_attributes(cls):
            put(cls, name)
        each.name, each.number = name, name_number(name)
        each.kw_only = kw_only if each.kw_only is MISSING else each.kw_only
        found[name] = each
    return tuple(found.values())


def _completed(cls: Any, all_fields: Any, placed: list[str], args: Any, named: Any) -> list[tuple[int, Any]]:
    """The number and the value of each attribute that these arguments give."""
    given = dict(zip(placed, args)) | named
    known = [each.name for each in all_fields if each.init]
    is_lacking = any(each.init and each.name not in given and not each._has_default() for each in all_fields)
    if len(given) < len(args) + len(named) or set(given) - set(known) or is_lacking:
        raise TypeError(cls.__name__ + "() takes the arguments " + ", ".join(known))
    for each in all_fields:
        if each.name not in given and each._has_default():
            given[each.name] = each.default_factory() if each.default is MISSING else each.default
    return [(each.number, given[each.name]) for each in all_fields if each.name in given]


def _init(cls: Any, all_fields: Any, placed: list[Field]) -> Any:
    if any(first._has_default() and not second._has_default() for first, second in zip(placed, placed[1:])):
        raise TypeError("non-default argument follows default argument")
    names, numbers = [each.name for each in placed], [each.number for each in placed]
    has_more = inherited(cls, "__post_init__")

    def __init__(self: Any, /, *args: Any, **named: Any) -> None:
        if len(args) == len(numbers) == len(all_fields) and not named:
            for number, value in zip(numbers, args):
                put(self, number, value)
        else:
            for number, value in _completed(cls, all_fields, names, args, named):
                put(self, number, value)
        if has_more:
            self.__post_init__()

    return __init__


def _values(instance: Any, numbers: list[int]) -> tuple[Any, ...]:
    return tuple(attribute(instance, number) for number in numbers)


def _comparison(test: Any, numbers: list[int]) -> Any:
    def compare(self: Any, other: Any) -> Any:
        is_alike = class_of(self) is class_of(other)
        return test(_values(self, numbers), _values(other, numbers)) if is_alike else NotImplemented

    return compare


def _repr(names: list[str]) -> Any:
    return lambda self: f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


def dataclass(
    cls: Any = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
) -> Any:
    def complete(cls: Any) -> Any:
        own, all_fields = own_attributes(cls), _fields_of(cls, kw_only)
        placed = [each for each in all_fields if each.init and not each.kw_only]
        compared = [each.number for each in all_fields if each.compare]
        hashed = [each.number for each in all_fields if (each.compare if each.hash is None else each.hash)]
        added: dict[str, Any] = {"__dataclass_fields__": all_fields}
        if init:
            added["__init__"] = _init(cls, all_fields, placed)
        if repr:
            added["__repr__"] = _repr([each.name for each in all_fields if each.repr])
        if match_args:
            added["__match_args__"] = tuple(each.name for each in placed)
        if frozen:
            added["__is_frozen__"] = True
        if eq:
            added["__eq__"] = _comparison(operator.eq, compared)
        if order:
            tests = {"__lt__": operator.lt, "__le__": operator.le, "__gt__": operator.gt, "__ge__": operator.ge}
            if not eq or any(name in own for name in tests):
                raise (TypeError if eq else ValueError)("order=True needs eq=True, and no comparisons of the class's own")
            added.update({name: _comparison(test, compared) for name, test in tests.items()})
        if unsafe_hash or eq:
            added["__hash__"] = (lambda self: hash(_values(self, hashed))) if unsafe_hash or frozen else None
        for name, value in added.items():
            if own.get(name) is None:
                put(cls, name, value)
        return cls

    return complete if cls is None else complete(cls)


def is_dataclass(obj: Any) -> bool:
    return inherited(class_of(obj) or obj, "__dataclass_fields__") is not None


def fields(class_or_instance: Any) -> Any:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return class_or_instance.__dataclass_fields__


def replace(obj: Any, /, **changes: Any) -> Any:
    if any(not each.init and each.name in changes for each in fields(obj)):
        raise ValueError("a field with init=False cannot be specified with replace()")
    return type(obj)(**{each.name: getattr(obj, each.name) for each in fields(obj) if each.init} | changes)


def _converted(value: Any, gather: Any) -> Any:
    if class_of(value) and is_dataclass(value):
        return gather([(each.name, _converted(getattr(value, each.name), gather)) for each in fields(value)])
    if isinstance(value, (list, tuple)):
        items = [_converted(item, gather) for item in value]
        return class_of(value)(*items) if class_of(value) else type(value)(items)
    if isinstance(value, dict):
        return type(value)([(_converted(key, gather), _converted(item, gather)) for key, item in value.items()])
    return deepcopy(value)


def asdict(obj: Any) -> Any:
    fields(obj)
    return _converted(obj, dict)


def astuple(obj: Any) -> Any:
    fields(obj)
    return _converted(obj, lambda pairs: tuple(value for _, value in pairs))
