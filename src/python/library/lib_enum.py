"""Enumerations. Flags are left out."""

from typing import Any

from _machine import inherited, is_method, new_class, new_instance, own_attributes, put, refuse


class auto:
    pass


def _is_member(cls: Any, name: str, value: Any) -> bool:
    if name.startswith("__") or name.startswith("_" + cls.__name__ + "__"):
        return False
    if len(name) > 2 and name[0] == name[-1] == "_":
        refuse(f"“{name}” in an Enum")
    return not is_method(value)


def _new_member(cls: Any, name: str, value: Any) -> Any:
    member = new_instance(cls)
    for attribute, own in ("_name_", name), ("_value_", value), ("name", name), ("value", value):
        if not is_method(inherited(cls, attribute)):
            put(member, attribute, own)
    for kind in int, str:
        if issubclass(cls, kind):
            if type(value) is not kind:
                refuse(f"a member of {cls.__name__} whose value is no {kind.__name__}")
            put(member, "__plain__", value)
    if init := inherited(cls, "__init__"):
        init(member, *(value if isinstance(value, tuple) else (value,)))
    return member


def _give_members(cls: Any, pairs: Any) -> None:
    members: dict[str, Any] = {}
    listed: list[Any] = []
    for name, value in pairs:
        if isinstance(value, auto):
            value = name.lower() if issubclass(cls, StrEnum) else max([own._value_ for own in listed], default=0) + 1
        # A value that comes again gives its member a second name.
        equal = [member for member in listed if member._value_ == value]
        if not equal:
            listed.append(_new_member(cls, name, value))
        members[name] = equal[0] if equal else listed[-1]
    for name, member in members.items():
        put(cls, name, member)
    put(cls, "__members__", members)
    put(cls, "__listed__", tuple(listed))


class Enum:
    _name_: str
    _value_: Any

    @classmethod
    def __finish__(cls) -> None:
        if inherited(cls, "__listed__"):
            raise TypeError(cls.__name__ + " cannot extend an enumeration that has members")
        _give_members(cls, [pair for pair in own_attributes(cls).items() if _is_member(cls, *pair)])

    def __make__(cls: Any, value: Any, names: Any = None) -> Any:
        if names is None:
            for member in cls:
                if member._value_ == value or member is value:
                    return member
            raise ValueError(f"{value!r} is not a valid {cls.__name__}")
        if isinstance(names, str):
            names = names.replace(",", " ").split()
        made = new_class(value, (cls,), False)
        pairs = names.items() if isinstance(names, dict) else names
        _give_members(made, [(pair, auto()) if isinstance(pair, str) else pair for pair in pairs])
        return made

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"


class IntEnum(int, Enum):
    def __str__(self) -> str:
        return str(self._value_)


class StrEnum(str, Enum):
    def __str__(self) -> str:
        return str(self._value_)


def unique(enumeration: Any) -> Any:
    if len(enumeration.__members__) > len(enumeration):
        raise ValueError("duplicate values found in " + enumeration.__name__)
    return enumeration
