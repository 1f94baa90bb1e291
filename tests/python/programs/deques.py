"""collections.deque, and a breadth-first search."""
from collections import deque

queue = deque([1, 2, 3])
queue.append(4)
queue.appendleft(0)
queue.extend([5])
queue.extendleft("ab")
print(queue, queue.pop(), queue.popleft(), queue[0], queue[-1], len(queue), 3 in queue)
queue.rotate(2)
print(list(queue))
queue.rotate(-3)
queue.remove("a")
queue.reverse()
queue[0] = 1
print(queue, queue.count(1), queue.index(2), queue.copy() == queue, list(reversed(queue)))
window = deque(range(5), maxlen=3)
window.appendleft(9)
print(window, window.maxlen)
distance, queue = {1: 0}, deque([1])
while queue:
    n = queue.popleft()
    for after in (n + 3, n * 2):
        if after < 20 and after not in distance:
            distance[after] = distance[n] + 1
            queue.append(after)
print(distance)
try:
    queue.popleft()
except IndexError as e:
    print(type(e).__name__)
