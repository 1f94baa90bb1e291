"""Take 1, 2 or k"""

from collections.abc import Iterator

n = 20  # 0..100
k = 6  # 3..20
start = n


def moves(n: int) -> Iterator[int]:
    yield from (n - taken for taken in (1, 2, k) if taken <= n)
