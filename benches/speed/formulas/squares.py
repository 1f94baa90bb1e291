"""Take a square"""

from collections.abc import Iterator

n = 20  # 0..100
start = n


def moves(n: int) -> Iterator[int]:
    yield from (n - k * k for k in range(1, int(n**0.5) + 1))
