"""Cross out a number and all its divisors"""
n = 11  # 1..16
start = frozenset(range(1, n + 1))


def moves(numbers):
    for chosen in sorted(numbers):
        yield numbers - {d for d in numbers if chosen % d == 0}


def label(numbers):
    return "{" + ", ".join(map(str, sorted(numbers))) + "}"
