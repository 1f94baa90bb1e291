"""Silver dollar without the dollar: slide a coin left, never onto or past another"""
start = [2, 5, 7, 11]


def moves(coins):
    for i in range(len(coins)):
        lowest = coins[i - 1] + 1 if i else 0
        was = coins.pop(i)
        try:
            for cell in reversed(range(lowest, was)):
                coins.insert(i, cell)
                try:
                    yield coins
                finally:
                    del coins[i]
        finally:
            coins.insert(i, was)
