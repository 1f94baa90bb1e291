"""Generators that delegate, stop early and run dry."""
def countdown(n):
    while n:
        yield n
        n -= 1

def flatten(tree):
    for item in tree:
        if isinstance(item, (list, tuple)):
            yield from flatten(item)
        else:
            yield item

def nothing():
    return
    yield

def mixed():
    yield
    yield 1, 2
    yield from "ab"
    yield from {"key": 1}
    yield from nothing()

numbers = countdown(5)
print(next(numbers), 3 in numbers, list(numbers), list(numbers), next(numbers, "dry"))
print(list(flatten([1, [2, (3, [])], [[4]], "five"])), list(mixed()))
numbers = countdown(6)
for n in numbers:
    if n == 4:
        break
print(sum(numbers), list(zip(*[countdown(7)] * 3)))
try:
    next(nothing())
except StopIteration as e:
    print(type(e).__name__)

def leaky():
    yield next(iter([]))

try:
    list(leaky())
except RuntimeError as e:
    print(type(e).__name__)
