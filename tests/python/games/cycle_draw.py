"""A token on a clock: add 3 or double, and whoever lands on 0 wins"""
hours = 23
start = 1


def moves(hour):
    if hour != 0:
        yield (hour + 3) % hours
        yield hour * 2 % hours
