"""Take from either end

Take the pile at either end of the row. The
piles are {piles}. The larger total wins.
In Predict the Winner
(LeetCode 486) a tie counts for the first
player. Stone Game (877) has an odd total,
so no ties. skip leaves out the first piles.
"""

from collections.abc import Iterator

piles = [4, 9, 1, 2, 8, 3]
skip = 0  # 0..6
# At (i, j), piles[i:j] is left.
start = (min(skip, len(piles)), len(piles))
assert skip >= 0, "skip is negative."
Move = tuple[int, tuple[int, int]]


def scored_moves(i: int, j: int) -> Iterator[Move]:
    if i < j:
        yield piles[i], (i + 1, j)
        yield piles[j - 1], (i, j - 1)


def row(i: int, j: int) -> tuple[list[int], int, int]:
    return piles, i, j
