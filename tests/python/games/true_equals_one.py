"""Turn a head over, and perhaps one coin to its left

The moves mix booleans with 0 and 1. They are equal, so there are no more than 2 ** 6 positions.
"""
start = (1, 0, 1, 1, 0, 1)


def moves(coins):
    for i, head in enumerate(coins):
        if head:
            for zero in (0, False):
                turned = coins[:i] + (zero,) + coins[i + 1:]
                yield turned
                for j in range(i):
                    other = not coins[j] if zero is False else 1 - coins[j]
                    yield turned[:j] + (other,) + turned[j + 1:]
