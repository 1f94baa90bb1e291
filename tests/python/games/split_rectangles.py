start = [(5, 4), (2, 7)]


def split_moves(width, height):
    cuts = [[(cut, height), (width - cut, height)] for cut in range(2, width - 1)]
    return cuts + [[(width, cut), (width, height - cut)] for cut in range(2, height - 1)] or None
