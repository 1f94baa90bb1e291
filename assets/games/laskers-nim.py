"""Lasker's Nim

Take any number from one heap, or split one
heap in two. The first heap has {stones} stones,
and others lists any more heaps.
Whoever cannot move loses.
"""

from collections.abc import Iterator

stones = 7  # 0..40
others: list[int] = []  # More heaps.
start = [stones, *others]
assert min(start) >= 0, "A heap is negative."


def split_moves(n: int) -> Iterator[list[int]]:
    for left in range(n):
        yield [left] if left else []
    for a in range(1, n // 2 + 1):
        yield [a, n - a]


def draw(n: int) -> dict[str, object]:
    return {"heaps": [n]}
