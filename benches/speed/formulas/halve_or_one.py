"""Take one stone, or halve the heap"""

from collections.abc import Iterator

n = 20  # 0..100
start = n


def moves(n: int) -> Iterator[int]:
    yield from (n - 1, n // 2) if n else ()
