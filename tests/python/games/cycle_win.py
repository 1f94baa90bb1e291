"""Poker Nim

Take any number from a heap, or put one stone back on a heap that has lost some. Each player may put back twice.
The first player puts back on the last heap for free, so positions repeat, but still wins by force.
"""
sizes = (2, 3, 3)
start = (sizes, 2, 2, True)


def moves(heaps, mine, theirs, first):
    def with_heap(i, size):
        return heaps[:i] + (size,) + heaps[i + 1:]

    if not any(heaps):
        return
    for i, heap in enumerate(heaps):
        for size in range(heap):
            yield with_heap(i, size), theirs, mine, not first
        if heap < sizes[i]:
            if first and i == len(heaps) - 1:
                yield with_heap(i, heap + 1), theirs, mine, not first
            elif mine:
                yield with_heap(i, heap + 1), theirs, mine - 1, not first
