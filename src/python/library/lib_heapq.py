"""Binary heaps. Items move as they do in CPython, so that the list ends up the same."""

from typing import Any


def _rise(heap: list[Any], place: int, top: int) -> None:
    while place > top and heap[place] < heap[parent := (place - 1) // 2]:
        heap[place], heap[parent] = heap[parent], heap[place]
        place = parent


def _settle(heap: list[Any], top: int) -> None:
    """Sinks an item to the bottom along the smaller children, and lets it rise from there."""
    place = top
    while (child := 2 * place + 1) < len(heap):
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[place], heap[child] = heap[child], heap[place]
        place = child
    _rise(heap, place, top)


def heapify(heap: list[Any], /) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _settle(heap, top)


def heappush(heap: list[Any], item: Any, /) -> None:
    heap.append(item)
    _rise(heap, len(heap) - 1, 0)


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    least, heap[0] = heap[0], item
    _settle(heap, 0)
    return least


def heappop(heap: list[Any], /) -> Any:
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def nsmallest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key)[:n] if n > 0 else []


def nlargest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[:n] if n > 0 else []


def merge(*iterables: Any, key: Any = None, reverse: bool = False) -> Any:
    heads = [[item, source] for source in map(iter, iterables) for item in _next_of(source)]
    pick: Any = max if reverse else min
    while heads:
        place = pick(range(len(heads)), key=lambda place: heads[place][0] if key is None else key(heads[place][0]))
        item, source = heads[place]
        yield item
        heads[place : place + 1] = [[item, source] for item in _next_of(source)]


def _next_of(source: Any) -> list[Any]:
    for item in source:
        return [item]
    return []
