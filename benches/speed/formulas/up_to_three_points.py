"""Take up to three stones, each worth a point"""

from collections.abc import Iterator

n = 20  # 0..100
start = n


def scored_moves(n: int) -> Iterator[tuple[int, int]]:
    yield from ((taken, n - taken) for taken in range(1, min(n, 3) + 1))
