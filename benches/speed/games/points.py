"""Take from either end

Take the pile at either end of the row. The larger total wins.
"""

from collections.abc import Iterator

count = 3000
piles = [k * 7919 % 1009 for k in range(count)]
start = (0, count)


def scored_moves(i: int, j: int) -> Iterator[tuple[int, tuple[int, int]]]:
    if i < j:
        yield piles[i], (i + 1, j)
        yield piles[j - 1], (i, j - 1)
