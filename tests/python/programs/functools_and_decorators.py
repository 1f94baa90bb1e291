"""reduce, partial, cmp_to_key and home-made decorators."""
from functools import cmp_to_key, partial, reduce, wraps

print(reduce(lambda a, b: a ^ b, [3, 4, 5]), reduce(lambda a, b: (a, b), "abc", None), reduce(max, [], 0))
binary = partial(int, base=2)
print(binary("101"), binary("11", base=3), partial(partial(max, 4), 9)(2))

def largest_first(a, b):
    return int(b + a) - int(a + b)

print(sorted(["3", "30", "34", "5", "9"], key=cmp_to_key(largest_first)))
print(max([1, 5, 3], key=cmp_to_key(lambda a, b: b - a)))

def memoize(function):
    memo = {}
    @wraps(function)
    def wrapper(*args):
        if args not in memo:
            memo[args] = function(*args)
        return memo[args]
    return wrapper

def times(factor):
    print("decorating with", factor)
    return lambda function: lambda *args, **named: factor * function(*args, **named)

@memoize
def stairs(n):
    return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)

@times(2)
@times("ab")
def same(n):
    return n

print(stairs(60), stairs.__name__, same(n=2))
