"""Count to 30

Add 2, 3 or 7. Landing on 30 wins, landing on 31 is a draw, and going further loses.
"""
goal = 30
start = 0
endings = {goal: "loss", goal + 1: "draw"}


def result(total):
    try:
        return endings[total]
    except KeyError:
        return "win" if total > goal else None


def moves(total):
    return total + 2, total + 3, total + 7
