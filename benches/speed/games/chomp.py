"""Chomp

Eat a square, and all that lies below it and to its right. Whoever is left with only the top left square loses.
"""

from collections.abc import Iterator

rows = 6
columns = 15
start = (columns,) * rows


def moves(bar: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for i, length in enumerate(bar):
        for j in range(length):
            if i or j:
                yield bar[:i] + tuple(min(row, j) for row in bar[i:])
