"""Assignment expressions and the scope that they bind in."""
stack = [0, 4, 9, 2]
while (top := stack.pop()) != 0:
    print(top)
if (size := len(stack)) == 0:
    print("size", size, top)
print([square for n in range(7) if (square := n * n) % 2], square)

def running(values):
    total = 0
    return [total := total + v for v in values], total

def witness(values):
    if any((found := v) < 0 for v in values):
        return found
    return None

print(running([1, 2, 3]), witness([3, -4, -5]), witness([1]))

def order():
    x = 1
    return x + (x := 10) + x, [x, (x := 2), x], x < (x := 5)

print(order())
