"""Take 1, 3, 4 or 9, with no def"""
from functools import partial
from operator import sub

takes = (1, 3, 4, 9)
start = 101

moves = lambda n: map(partial(sub, n), filter(lambda take: take <= n, takes))
label = lambda n: "%d stone%s" % (n, "" if n == 1 else "s")
