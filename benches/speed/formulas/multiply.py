"""Multiply by 2 to 9, to reach a goal"""

from collections.abc import Iterator

goal = 162  # 2..400
start = 1


def moves(p: int) -> Iterator[int]:
    yield from (p * factor for factor in range(2, 10))


def result(p: int) -> str | None:
    return "loss" if p >= goal else None
