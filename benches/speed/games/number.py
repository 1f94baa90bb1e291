"""Take a square

Take a square number of stones. Whoever cannot move loses.
"""

from collections.abc import Iterator

start = 100_000


def moves(n: int) -> Iterator[int]:
    k = 1
    while k * k <= n:
        yield n - k * k
        k += 1
