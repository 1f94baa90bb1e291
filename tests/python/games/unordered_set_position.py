"""Pick numbers from a pool until their total reaches the target"""
pool = {1, 2, 3, 4, 5, 6, 7}
target = 17
start = (pool, 0)


def moves(free, total):
    for number in list(free):
        free.remove(number)
        yield free, total + number
        free.add(number)


def result(free, total):
    if total >= target:
        return "loss"
