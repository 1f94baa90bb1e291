"""Annotations, type aliases and the constants of the string module."""
from __future__ import annotations
import string
import typing
from collections.abc import Iterable, Iterator
from typing import Callable, Dict, List, Optional, Tuple, TypeVar, Union

Bar = tuple[int, ...]
Board = List[List[Optional[str]]]
Memo = Dict[Tuple[int, int], Union[int, bool]]
Rule = Callable[[Bar], Iterable[Bar]]
Maybe = int | None
T = TypeVar("T")
limit: int = 3
unset: typing.Any

def moves(bar: Bar, *extra: Undefined, step: "int" = 1) -> Iterator[Bar]:
    seen: set[Undefined] = set()
    for i in range(0, len(bar), step):
        seen.add(i)
        yield bar[:i]

print(list(moves((1, 2, 3))), limit)
print(string.ascii_lowercase, string.ascii_uppercase, string.ascii_letters[24:28], string.digits)
print(string.hexdigits, string.punctuation, repr(string.whitespace))
