"""Plain classes with attributes and every kind of method."""
class Heap(object):
    """A heap of stones."""
    made = 0
    takes = [1, 2]
    most = max(takes)

    def __init__(self, size=3):
        self.size = size
        self._history = []
        Heap.made += 1

    def take(self, n):
        self._history.append(n)
        self.size -= n
        return self

    @property
    def empty(self):
        return self.size == 0

    @staticmethod
    def legal(n):
        return n in Heap.takes

    @classmethod
    def pair(cls, size):
        return cls(size), cls(size=size + cls.most)

a, b = Heap.pair(3)
print(a.take(1).take(2).empty, b.empty, b.size, a._history, Heap.made, a.legal(2), Heap.legal(3))
take = b.take
take(1)
print(Heap.take(b, 1).size, isinstance(a, Heap), type(a) is Heap, type(a).__name__, a == b, a is a)
a.most = 9
a.takes.append(3)
a.made += 1
print(a.most, b.most, b.takes, a.made, Heap.made, {a: 1, b: 2}[b], bool(a))
setattr(a, "name", "first")
print(a.name, hasattr(a, "name"), hasattr(b, "name"), getattr(a, "size"), getattr(b, "name", None))
try:
    a.empty = True
except AttributeError as e:
    print(type(e).__name__)
