"""Shallow and deep copies."""

from collections import deque
from typing import Any

from _machine import attribute_values, class_of, inherited, new_named_tuple, place_of, shallow_copy


def copy(x: Any) -> Any:
    return shallow_copy(x)


def _deep(value: Any, originals: list[Any], copies: list[Any]) -> Any:
    """What was shared in the original is shared in the copy."""
    if value is None or isinstance(value, (int, str, float)) or inherited(class_of(value), "__listed__"):
        return value
    if isinstance(value, tuple) and class_of(value):
        return new_named_tuple(class_of(value), [_deep(item, originals, copies) for item in value])
    if isinstance(value, (tuple, frozenset)):
        return type(value)([_deep(item, originals, copies) for item in value])
    if (place := place_of(originals, value)) is not None:
        return copies[place]
    result = shallow_copy(value)
    originals.append(value)
    copies.append(result)
    if isinstance(value, (list, deque, set)):
        result.clear()
        (result.update if isinstance(value, set) else result.extend)([_deep(item, originals, copies) for item in value])
    elif isinstance(value, dict):
        result.clear()
        for key, item in value.items():
            result[_deep(key, originals, copies)] = _deep(item, originals, copies)
    elif attributes := attribute_values(value):
        attribute_values(result, [_deep(item, originals, copies) for item in attributes])
    return result


def deepcopy(x: Any) -> Any:
    return _deep(x, [], [])
