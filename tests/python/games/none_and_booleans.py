"""Take 1 to 3, never as many as the last move took. One pass is allowed in a game."""
stones = 14
may_pass = True
start = (stones, None, may_pass)


def moves(left, last, may_pass):
    if may_pass and left:
        yield left, None, False
    for take in 1, 2, 3:
        if take <= left and (last is None or take != last):
            yield left - take, take, may_pass


def label(left, last, may_pass):
    return f"{left} left, last {last}, pass {may_pass}"
