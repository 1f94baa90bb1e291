"""Take from least to least + more"""

from collections.abc import Iterator

n = 20  # 0..100
least = 2  # 1..6
more = 3  # 0..6
start = n


def moves(n: int) -> Iterator[int]:
    yield from range(max(n - least - more, 0), n - least + 1)
