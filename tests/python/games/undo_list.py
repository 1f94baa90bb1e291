"""Nim, changing the list and changing it back"""
start = [3, 4, 6]


def moves(heaps):
    for i in range(len(heaps)):
        saved = heaps[i]
        while heaps[i] > 0:
            heaps[i] -= 1
            yield heaps
        heaps[i] = saved
