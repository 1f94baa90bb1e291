"""Nothing is computed before it is asked for."""
from itertools import count, islice, takewhile

def loud(x):
    print("computing", x)
    return x

def fibonacci():
    print("started")
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b

sequence = fibonacci()
print("made")
print(list(islice(sequence, 8)), next(sequence))
print(list(takewhile(lambda n: n < 50, (k * k for k in count(1)))))
print(any(loud(x) > 1 for x in range(5)), all(map(loud, [1, 0, 2])))
pending = filter(None, map(loud, [0, 7, 8]))
print("waiting")
print(next(pending))
source, factor = [1, 2], 2
scaled = (x * factor for x in loud(source))
source.append(3)
source, factor = [], 10
print(list(scaled))
left = iter(range(5))
print(list(zip(left, "ab")), list(left))
print(list(iter([0, 3, 2, 1].pop, 3)), next(enumerate(map(loud, count(9)), 1)))
