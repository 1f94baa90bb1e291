"""Nim with three heaps

Take any number from one heap. Whoever cannot move loses.
"""

from collections.abc import Iterator

a = 55
b = 60
c = 65
start = (a, b, c)


def moves(a: int, b: int, c: int) -> Iterator[tuple[int, int, int]]:
    for x in range(a):
        yield x, b, c
    for y in range(b):
        yield a, y, c
    for z in range(c):
        yield a, b, z
