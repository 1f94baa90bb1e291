WIDTH = 40
start = sum(1 << (row * WIDTH + column) for row in range(3) for column in range(3))


def moves(board):
    for cell in range(board.bit_length()):
        for step in (1, WIDTH):
            domino = 1 << cell | 1 << (cell + step)
            if board & domino == domino:
                yield board ^ domino
