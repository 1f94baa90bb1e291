"""Fibonacci Nim

Take at most twice as many stones as the last move took.
The first move may take any number, but not all of them.
Whoever takes the last stone wins.
At (n, m), n are left, and this move may take up to m.
"""

from collections.abc import Iterator

stones = 17  # 1..100
# The stones left, and the most that this move may take.
start = (stones, stones - 1)
assert stones >= 0, "The heap is negative."


def moves(left: int, most: int) -> Iterator[tuple[int, int]]:
    for taken in range(1, most + 1):
        rest = left - taken
        # Any limit past the rest means the same game.
        yield rest, min(2 * taken, rest)
