"""The built-in functions that compute, and truth."""
for value in (0, 2, 0.0, "", "0", (), [0], {}, set(), range(0), None, True):
    print(bool(value), not value, value or "else", value and "then", type(value).__name__)

print(isinstance(True, int), isinstance(1, bool), isinstance(1, (str, float)), isinstance([], list))
print(type(1) is int, type(True) == int, type("") in (str, list), type(1.5), callable(len), callable(1))
print(sum([]), sum([1, 2], 10), sum([[1], [2]], []), sum(((1,), (2,)), ()), sum([1, 0.5], start=1))
print(all([]), any([]), all([1, "a"]), any([0, None]))
print(list(enumerate("ab", start=1)), list(zip()), list(zip("abc", range(9), [0, 1])))
print(list(map(pow, [2, 3], [3, 2, 1])), list(map(int, "123")), list(filter(str.isdigit, "a1b2")))
print(list(), tuple(), dict(), str(), bool(), list({1: 2}), tuple(range(2)))
try:
    print(list(zip("ab", [1], strict=True)))
except ValueError as e:
    print(type(e).__name__)
walker = iter([1, 2])
print(next(walker), list(iter(walker)), next(walker, None) is None)
len = lambda items: "shadowed"
print(len([]))
del len
print(len([]))
