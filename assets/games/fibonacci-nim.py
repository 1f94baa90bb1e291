"""Fibonacci Nim

Take at most twice as many stones as the last move took.
There are {stones} stones. The first move may take
any number, but not all of them.
Whoever takes the last stone wins.
"""

from collections.abc import Iterator

stones = 17  # 1..100
# The stones left, and the most that this move may take.
start = (stones, stones - 1)
assert stones >= 0, "The heap is negative."


def moves(stones: int, limit: int) -> Iterator[tuple[int, int]]:
    for taken in range(1, limit + 1):
        rest = stones - taken
        # Any limit past the rest means the same game.
        yield rest, min(2 * taken, rest)


def draw(stones: int, limit: int) -> dict[str, object]:
    return {
        "heaps": [stones],
        "caption": f"take up to {limit}" if limit > 0 else "",
        "name": f"{stones} (limit {limit})" if stones else "0",
    }
