"""Sets and frozensets, used without regard to their order."""
a, b = {1, 2, 3, 4}, set(range(3, 7))
print(sorted(a | b), sorted(a & b), sorted(a - b), sorted(a ^ b), len(set("banana")))
print(sorted(a.union([9], (8,))), sorted(a.intersection(range(3))), sorted(a.difference([1], [2])))
print(sorted(a.symmetric_difference([4, 5])), a.isdisjoint([7]), a.issubset(range(9)), a.issuperset([1]))
print(a <= a, a < a, a > {1}, a < b, a >= b, a == {4, 3, 2, 1}, a == frozenset(a), len({1, 1.0, True}))
kept = a.copy()
a.add(5)
a.discard(99)
a.remove(1)
a.update([7], [8])
a.difference_update([2])
a.intersection_update(range(8))
a ^= {3, 10}
a &= b | {10}
print(sorted(a), sorted(kept), {5}.pop(), a.clear(), a)
frozen = alias = frozenset({1, 2})
frozen |= {3}
print(sorted(frozen), sorted(alias), type(frozen - b).__name__, type(b - frozen).__name__)
print({frozen: "found"}[frozenset([3, 2, 1])], len({frozenset("ab"), frozenset("ba")}), {1, 2} in {alias})

def mex(values):
    return min(set(range(len(values) + 1)) - values)

print(mex({0, 1, 3}), mex(set()), mex({n % 4 for n in range(9)}))
