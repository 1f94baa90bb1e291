"""Take a corner off a staircase of squares, or a whole row"""
from __future__ import annotations

from collections.abc import Iterator
from typing import List, Optional, Tuple

Shape = tuple[int, ...]
Shapes = List[Tuple[int, ...]]
Verdict = Optional[str]

rows: Shape = (5, 4, 4, 2, 1)
start: Shape = rows


def corners(shape: Shape) -> Iterator[int]:
    for i, (row, below) in enumerate(zip(shape, shape[1:] + (0,))):
        if row > below:
            yield i


def moves(shape: Shape) -> Shapes:
    found: Shapes = []
    for i in corners(shape):
        found.append(tuple(filter(None, (*shape[:i], shape[i] - 1, *shape[i + 1:]))))
    found.extend(shape[:i] + shape[i + 1:] for i in range(len(shape)))
    return found


def result(shape: Shape) -> Verdict:
    return None if shape else "loss"
