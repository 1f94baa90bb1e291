"""Two names for one list, and shallow and deep copies."""
import copy

shared, apart = [[0] * 2] * 2, [[0] * 2 for _ in range(2)]
shared[0][0] = apart[0][0] = 1
print(shared, apart)
a = b = [1]
a += (2,)
a *= 2
a = a + [3]
print(a, b, a is b)
holder = ([],)
try:
    holder[0] += [1]
except TypeError as e:
    print(type(e).__name__, holder)

def change(items, number):
    items.append(number)
    items = []
    number += 1

change(b, 5)
shallow, deep = copy.copy(shared), copy.deepcopy(shared)
shared[0].append("shallow")
deep[0].append("deep")
print(b, shallow, deep)

class Board:
    def __init__(self):
        self.cells = {"row": [0]}

board = Board()
twin, clone = copy.copy(board), copy.deepcopy(board)
board.cells["row"][0] = 1
print(twin.cells, clone.cells, twin is board)
b.append(b)
print(b)
