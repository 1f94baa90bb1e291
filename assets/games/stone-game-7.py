"""Stone Game VII

Remove the pile at either end, and earn the
sum of those that are left. The piles are
{piles}. LeetCode 1690
asks for the lead, so a tie is the answer 0.
skip leaves out the first piles.
"""

from collections.abc import Iterator
from itertools import accumulate

piles = [5, 3, 1, 4, 2]
skip = 0  # 0..5
# At (i, j), piles[i:j] is left.
start = (min(skip, len(piles)), len(piles))
assert skip >= 0, "skip is negative."
before = [0, *accumulate(piles)]
Move = tuple[int, tuple[int, int]]


def scored_moves(i: int, j: int) -> Iterator[Move]:
    if i < j:
        yield before[j] - before[i + 1], (i + 1, j)
        yield before[j - 1] - before[i], (i, j - 1)


def row(i: int, j: int) -> tuple[list[int], int, int]:
    return piles, i, j
