# Stone Game VIII, with the moves returned as lists and the last pile paid by result.
from itertools import accumulate

stones = [7, -6, 5, 10, 5, -2, -6]
sums = list(accumulate(stones))
start = 1


def scored_moves(i):
    return [[sums[j], j + 1] for j in range(i, len(stones))]


def result(i):
    return sums[-1] if i == len(stones) - 1 else None
