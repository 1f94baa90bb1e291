"""Take 2, 5 or 7"""

from collections.abc import Iterator

n = 20  # 0..100
start = n


def moves(n: int) -> Iterator[int]:
    yield from (n - taken for taken in (2, 5, 7) if taken <= n)
