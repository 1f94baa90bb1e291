"""My Can I Win

Pick numbers from 1 to most, each only once.
Whoever brings their sum to the total wins.
"""

most = 4  # 1..10
total = 9  # 1..56
Free = tuple[int, ...]
start = (tuple(range(1, most + 1)), total)


def moves(free: Free, left: int) -> list[tuple[Free, int]]:
    return [
        (free[:i] + free[i + 1 :], left - x)
        for i, x in enumerate(free)
    ]


def result(free: Free, left: int) -> str | None:
    if left <= 0:
        return "loss"  # The other player got there.
    return "draw" if sum(free) < left else None
