"""Sorted lists and heaps, down to the layout of the heap."""
import bisect
import heapq

marks = [1, 3, 3, 3, 8]
for x in (0, 3, 4, 9):
    print(bisect.bisect_left(marks, x), bisect.bisect_right(marks, x), bisect.bisect(marks, x, 2, 4))
bisect.insort(marks, 3.0)
bisect.insort_left(marks, 1.0)
print(marks, bisect.bisect_left(range(100), 50, key=lambda n: n * n), bisect.bisect_left(marks, 0, lo=1))

heap = [9, 4, 7, 1, 8, 2, 2, 6]
heapq.heapify(heap)
print(heap)
heapq.heappush(heap, 3)
print(heapq.heappop(heap), heapq.heappushpop(heap, 0), heapq.heapreplace(heap, 10), heap)
print(heapq.nsmallest(3, heap), heapq.nlargest(2, ["bb", "a", "cc"], key=len), list(heapq.merge([1, 4], [2, 3])))
roads = {"a": [("b", 4), ("c", 1)], "b": [("d", 1)], "c": [("b", 2), ("d", 7)], "d": []}
frontier, settled = [(0, "a")], {}
while frontier:
    cost, town = heapq.heappop(frontier)
    if town not in settled:
        settled[town] = cost
        for neighbour, length in roads[town]:
            heapq.heappush(frontier, (cost + length, neighbour))
print(settled)
