"""Take at most half"""

from collections.abc import Iterator

n = 20  # 0..100
start = n


def moves(n: int) -> Iterator[int]:
    yield from range(n - n // 2, n)
