"""Nim in which the last stone loses"""

from collections.abc import Iterator

misere = True
start = (3, 1, 4)


def moves(heaps: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for place, heap in enumerate(heaps):
        for left in range(0, heap):
            yield heaps[:place] + (left,) + heaps[place + 1 :]
