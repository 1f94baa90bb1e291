"""Cram

Cover two empty cells that share a side. Whoever cannot move loses.
"""

from collections.abc import Iterator

height = 4
width = 6
start = "." * (height * width)


def moves(board: str) -> Iterator[str]:
    for i, cell in enumerate(board):
        if cell != ".":
            continue
        if (i + 1) % width and board[i + 1] == ".":
            yield board[:i] + "##" + board[i + 2 :]
        j = i + width
        if j < len(board) and board[j] == ".":
            yield board[:i] + "#" + board[i + 1 : j] + "#" + board[j + 1 :]
