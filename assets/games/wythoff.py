"""Wythoff's game

Take any number from one heap, or the same
number from both. Whoever takes the last
stone wins.
"""

from collections.abc import Iterator

a = 5  # 0..60
b = 8  # 0..60
start = (a, b)
assert min(start) >= 0, "A heap is negative."
Heaps = tuple[int, int]


def moves(a: int, b: int) -> Iterator[Heaps]:
    for k in range(1, a + 1):
        yield a - k, b
    for k in range(1, b + 1):
        yield a, b - k
    for k in range(1, min(a, b) + 1):
        yield a - k, b - k
