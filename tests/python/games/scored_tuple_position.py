cards = (4, 5, 1, 3, 3, 1, 5, 4, 2)
start = cards


def scored_moves(left):
    if left:
        yield left[0], left[1:]
        yield left[-1], left[:-1]
        yield left[-1] > 2, left[:-1]


def row(left):
    return left, 0, len(left)
