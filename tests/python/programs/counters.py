"""collections.Counter as a bag of things."""
from collections import Counter

letters = Counter("mississippi")
print(letters, letters["s"], letters["z"], "z" in letters, len(letters), letters.total())
print(letters.most_common(), letters.most_common(2), list(letters.elements()), dict(letters))
letters["z"] += 1
letters.update("zip")
letters.subtract({"m": 3})
del letters["s"], letters["absent"]
print(letters, list(letters.items()), letters.get("q"), +letters)
a, b = Counter(x=3, y=1), Counter({"x": 1, "y": 2, "z": 1})
print(a + b, a - b, a & b, a | b, Counter(), Counter("ab") == Counter("ba"))
kept = a.copy()
a -= b
print(a, kept, isinstance(a, dict), max(kept, key=kept.get))

def paired(heaps):
    return all(count % 2 == 0 for count in Counter(heaps).values())

print(paired([1, 2, 2, 1]), paired([3, 3, 3]))
