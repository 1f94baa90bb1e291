"""Take a triangular number from one heap, or one stone from each of two"""
import itertools as it
from itertools import accumulate, chain, combinations, count, takewhile

start = (4, 7, 11)


def from_one(heaps):
    for i, heap in enumerate(heaps):
        for take in takewhile(lambda t: t <= heap, accumulate(count(1))):
            yield (*heaps[:i], heap - take, *heaps[i + 1:])


def from_two(heaps):
    for pair in combinations(range(len(heaps)), 2):
        if all(heaps[i] for i in pair):
            yield tuple(heap - (i in pair) for i, heap in enumerate(heaps))


def moves(heaps):
    yield from (tuple(sorted(after)) for after in chain(from_one(heaps), from_two(heaps)))


def label(heaps):
    return ", ".join(f"{len(list(same))} x {size}" for size, same in it.groupby(heaps))
