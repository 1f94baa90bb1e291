"""Push a token along the arrows

A place with no arrows is missing from the table, and `moves` reads it all the same.
"""
from collections import defaultdict

edges = [(1, 2), (1, 3), (2, 4), (3, 4), (3, 5), (4, 6), (5, 6), (5, 7), (2, 8), (1, 5)]
start = 1

graph = defaultdict(list)
for source, target in edges:
    graph[source] += [target]


def moves(place):
    return graph[place]
