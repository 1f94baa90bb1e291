import bisect
import heapq
from collections import Counter
from functools import cache, total_ordering


def tried(*actions):
    for action in actions:
        try:
            print(action())
        except Exception as error:
            print(type(error).__name__)


@total_ordering
class Pile:
    def __init__(self, size, note=""):
        self.size, self.note = size, note

    def __eq__(self, other):
        return self.size == other.size if isinstance(other, Pile) else NotImplemented

    def __hash__(self):
        return hash(self.size) % 3

    def __lt__(self, other):
        return self.size < other.size if isinstance(other, Pile) else NotImplemented

    def __repr__(self):
        return f"P{self.size}{self.note}"


a, b = Pile(1), Pile(4)
piles = [Pile(n * 7 % 11, "abc"[n % 3]) for n in range(40)]
print(a == Pile(1), a != Pile(1), a == 1, 1 != a, a < b, a <= b, a > b, a >= Pile(1), (0, a) < (0, b), [a] == [Pile(1)])
print(sorted(piles), sorted(piles, reverse=True), sorted(piles, key=lambda p: (p.note, p)), min(piles), max(a, b))
print(len(set(piles)), Pile(10) in piles, Pile(11) in piles, piles.index(b), piles.count(a), Counter(piles)[b])
seen = {a: "one", (b, 2): "pair"}
seen[Pile(1, "x")] = "again"
seen.update((pile, pile.size) for pile in piles[:6])
print(seen, seen.get(Pile(9)), seen[Pile(4), 2], seen.pop(a), f"{a} {b!r:>5} {[a]}", "%s" % b, str(b))
some = {a, b}
some ^= {Pile(4), Pile(7), Pile(10)}
some |= {Pile(1), Pile(13)}
some -= {Pile(7)}
print(sorted(some), frozenset([a]) == frozenset([Pile(1)]), some <= set(piles), hash(Pile(5)), hash((a, b)))
queue = []
for pile in piles[:9]:
    heapq.heappush(queue, (pile.size // 4, pile))
print([heapq.heappop(queue)[1] for _ in range(9)], bisect.bisect(sorted(piles), b))
count = 0
for pile in piles:
    if pile == a or not pile < b:
        count += 1
print(count, cache(lambda pile: print("called") or pile.size)(a))


@cache
def slow(pile):
    print("once")
    return pile.size


print(slow(a), slow(Pile(1)))


class Equal:
    def __eq__(self, other):
        return other == "x" and "yes"

    def __str__(self):
        return "an equal"


class Contrary(Equal):
    def __ne__(self, other):
        return "never"

    def __gt__(self, other):
        return 1 // 0


print(Equal() == "x", "x" == Equal(), Equal() != "x", Equal() != 3, Contrary() != 3, Equal(), 1 if Equal() == "x" else 0)
tried(lambda: {Equal()}, lambda: a < 1, lambda: Equal() < Equal(), lambda: Equal() < Contrary(), lambda: sorted([a, 1]))
