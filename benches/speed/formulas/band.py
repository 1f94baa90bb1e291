"""Take 2i from one heap, and put i on the other"""

from collections.abc import Iterator

x = 5  # 0..40
y = 8  # 0..40
start = (x, y)


def moves(x: int, y: int) -> Iterator[tuple[int, ...]]:
    for i in range(1, x // 2 + 1):
        yield x - 2 * i, y + i
    for i in range(1, y // 2 + 1):
        yield x + i, y - 2 * i
