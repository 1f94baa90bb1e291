"""The everyday parts of itertools."""
import itertools as it
from itertools import *

print(list(product("ab", range(2))), list(product((0, 1), repeat=2)), list(product()), list(product([], "a")))
print(list(permutations(range(3))), list(permutations("abc", 2)), list(permutations([1], 2)))
print(list(combinations(range(4), 2)), list(combinations([1], 0)), list(combinations_with_replacement("ab", 3)))
print(list(chain([1], "ab", ())), list(it.chain.from_iterable([n] * n for n in range(3))))
print(list(accumulate([3, 1, 4])), list(accumulate([3, 1, 4], max)), list(accumulate([1, 2], initial=0)))
print(list(islice(count(10, -3), 4)), list(islice(cycle("ab"), 1, 8, 3)), list(islice("abcd", 2, None)))
print(list(repeat("x", 2)), list(zip("ab", repeat(0))), list(zip_longest("abc", [1], fillvalue="-")))
print(list(takewhile(bool, [1, 0, 2])), list(dropwhile(bool, [1, 0, 2])), list(filterfalse(None, [1, 0])))
print(list(compress("abcd", [1, 0, 1])), list(starmap(pow, [(2, 3), (3, 2)])), list(pairwise("abc")))
print([(key, len(list(run))) for key, run in groupby("xx.xxx..")])
for key, run in it.groupby(range(7), key=lambda n: n // 3):
    print(key, next(run))
print([list(run) for _, run in list(groupby("aab"))])
first, second = tee(n * n for n in range(4))
print(next(first), list(second), list(first))

def subsets(items):
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))

print(list(subsets([1, 2, 3])))
