"""Defaults, keywords and stars in calls."""
def describe(a, b=2, *rest, scale=1, **named):
    return a, b, rest, scale, named

print(describe(1), describe(1, 3, 4, 5), describe(b=1, a=0), describe(1, scale=9, z=1, y=2))
print(describe(*"ab", *[1], 2, **{"scale": 0}, extra=None))

def strict(a, /, b, *, c):
    """A docstring is no result."""
    return a + b + c

def silent():
    pass

print(strict(1, 2, c=3), strict(1, c=3, b=2), silent(), (lambda *a, k=1: (a, k))(1, 2))
calls = [
    lambda: strict(1, 2, 3), lambda: strict(a=1, b=2, c=3), lambda: strict(1, 2), lambda: silent(1),
    lambda: describe(), lambda: describe(1, a=2), lambda: silent(x=1), lambda: describe(*5),
]
for call in calls:
    try:
        call()
    except TypeError as e:
        print(type(e).__name__)

def depth(n):
    return 1 + depth(n - 1) if n else 0

print(depth(500))
