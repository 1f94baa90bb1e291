"""Grundy's game: split a heap into two of different sizes"""
heap = 17
start = (heap,)


def tidy(*heaps, least=3):
    return tuple(sorted((h for h in heaps if h >= least), reverse=True))


def moves(*heaps):
    for i, size in enumerate(heaps):
        for small in range(1, (size + 1) // 2):
            yield tidy(*heaps[:i], *heaps[i + 1:], small, size - small)


def label(*heaps):
    if not heaps:
        return "nothing to split"
    largest, *others = heaps
    return f"{largest} and {others}"
