"""Take no more than the last move took"""

from collections.abc import Iterator

n = 20  # 1..100
start = (n, n - 1)


def moves(n: int, limit: int) -> Iterator[tuple[int, ...]]:
    yield from ((n - taken, taken) for taken in range(1, min(n, limit) + 1))
