"""Stone Game II

Take up to 2 × M piles from the left, and
earn their stones. The piles are {piles}.
M starts at 1, and rises to the most piles taken at
once. LeetCode 1140 asks for the first
player's total, so a tie needs no rule.
skip leaves some out from the start.
"""

from collections.abc import Iterator

piles = [2, 7, 9, 4, 4]
skip = 0  # 0..5
# At (i, M), the first i piles are gone.
start = (min(skip, len(piles)), 1)
assert skip >= 0, "skip is negative."
Move = tuple[int, tuple[int, int]]


def scored_moves(i: int, M: int) -> Iterator[Move]:
    points = 0
    for x in range(1, min(2 * M, len(piles) - i) + 1):
        points += piles[i + x - 1]
        yield points, (i + x, max(M, x))


def row(i: int, M: int) -> tuple[list[int], int, int]:
    return piles, i, len(piles)


def draw(i: int, M: int) -> dict[str, str]:
    return {"caption": f"M = {M}"}
