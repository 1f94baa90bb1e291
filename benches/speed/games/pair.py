"""Wythoff's game

Take any number from one heap, or the same number from both. Whoever cannot move loses.
"""

from collections.abc import Iterator

a = 240
b = 260
start = (a, b)


def moves(a: int, b: int) -> Iterator[tuple[int, int]]:
    for k in range(1, a + 1):
        yield a - k, b
    for k in range(1, b + 1):
        yield a, b - k
    for k in range(1, min(a, b) + 1):
        yield a - k, b - k
