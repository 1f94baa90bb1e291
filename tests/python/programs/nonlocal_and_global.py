"""Assignment to the variables of an outer scope."""
def counter(count=0):
    def step(by=1):
        nonlocal count
        count += by
        return count
    return step, lambda: count

step, peek = counter()
other, _ = counter(100)
print(step(), step(5), other(), peek())

def best_subset(items, limit):
    best, calls = 0, 0
    def search(i, total):
        nonlocal best, calls
        calls += 1
        if total <= limit:
            best = max(best, total)
            for j in range(i, len(items)):
                search(j + 1, total + items[j])
    search(0, 0)
    return best, calls

print(best_subset([4, 9, 6, 13], 21))
level = 1

def climb():
    global level, fresh
    level += 1
    fresh = level * 10

def shadow():
    level = 50
    def look():
        global level
        return level
    return level, look()

climb()
print(level, fresh, shadow())
