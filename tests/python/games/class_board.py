"""Domineering: one player lays dominoes down the board, and the other across"""


class Board:
    EMPTY = "."
    width = 4

    def __init__(self, text):
        self.cells = list(text)
        self.height = len(text) // self.width

    def free(self, *places):
        return all(self.cells[place] == Board.EMPTY for place in places)

    def pairs(self, down):
        for place in range(len(self.cells)):
            row, column = divmod(place, self.width)
            if down and row + 1 < self.height:
                yield place, place + self.width
            elif not down and column + 1 < self.width:
                yield place, place + 1

    def covered(self, places):
        return "".join("#" if i in places else cell for i, cell in enumerate(self.cells))

    @staticmethod
    def blank(height):
        return Board.EMPTY * Board.width * height


start = (Board.blank(3), True)


def moves(text, down):
    board = Board(text)
    return [(board.covered(pair), not down) for pair in board.pairs(down) if board.free(*pair)]
