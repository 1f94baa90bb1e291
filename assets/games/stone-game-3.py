"""Stone Game III

Take one, two or three piles from the left,
and earn their sum. The piles are {piles}.
A pile may be negative. LeetCode 1406 answers
"Alice" for a win, "Bob" for a loss, and "Tie"
for a tie. skip leaves some out from the start.
"""

from collections.abc import Iterator

piles = [1, 2, 3, -9, 5, 7]
skip = 0  # 0..6
start = min(skip, len(piles))  # How many piles are gone.
assert skip >= 0, "skip is negative."


def scored_moves(i: int) -> Iterator[tuple[int, int]]:
    for j in range(i + 1, min(i + 3, len(piles)) + 1):
        yield sum(piles[i:j]), j


def row(i: int) -> tuple[list[int], int, int]:
    return piles, i, len(piles)
