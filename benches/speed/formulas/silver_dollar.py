"""Slide a coin towards the end of a strip, past no other"""

from collections.abc import Iterator

start = (2, 5, 7, 10)


def moves(coins: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for place, coin in enumerate(coins):
        for to in range(coins[place - 1] + 1 if place else 0, coin):
            yield coins[:place] + (to,) + coins[place + 1 :]
