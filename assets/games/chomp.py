"""Chomp

Eat a square, and all that lies below it and to its right.
The bar is {rows} by {columns}. Its top left square
is poisoned: whoever is left with nothing
else to eat loses.
"""

from collections.abc import Iterator

rows = 3  # 1..8
columns = 5  # 1..10
start = (columns,) * rows  # The length of each row.
assert rows > 0 and columns > 0, "The bar is empty."

Bar = tuple[int, ...]


def moves(bar: Bar) -> Iterator[Bar]:
    for row, length in enumerate(bar):
        for column in range(length):
            if (row, column) != (0, 0):
                bitten = [min(n, column) for n in bar[row:]]
                yield bar[:row] + tuple(bitten)


def label(bar: Bar) -> str:
    board = [["#"] * n + ["."] * (columns - n) for n in bar]
    board[0][0] = "X"  # The poison.
    return "\n".join(" ".join(row) for row in board)


def draw(bar: Bar) -> dict[str, object]:
    return {
        "grid": label(bar).replace(" ", "").split(),
        "key": {"#": "chocolate", "X": "poison", ".": "gap"},
        "verb": "eat",
        "name": "-".join(str(n) for n in bar if n),
    }
