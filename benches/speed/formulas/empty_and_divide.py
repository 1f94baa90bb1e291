"""Empty one box, and divide the other between the two"""

from collections.abc import Iterator

x = 5  # 1..40
y = 8  # 1..40
start = (x, y)


def moves(x: int, y: int) -> Iterator[tuple[int, ...]]:
    yield from ((part, kept - part) for kept in (x, y) for part in range(1, kept))
