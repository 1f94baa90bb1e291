"""Take up to k from one of several heaps"""

from collections.abc import Iterator

k = 3  # 1..6
start = (3, 1, 4)


def moves(heaps: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for place, heap in enumerate(heaps):
        for left in range(max(heap - k, 0), heap):
            yield heaps[:place] + (left,) + heaps[place + 1 :]
