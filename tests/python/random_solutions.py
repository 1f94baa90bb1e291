"""Makes solutions to the Divisor Game with odd top levels, and runs each under real Python.

    python3 random_solutions.py COUNT

Prints one JSON object a line: the `text`, its `answers` for 1 to 1,000, and `may_matter`: whether it has a line that
Nimscope cannot run and that touches the table.
"""

import json
import random
import sys

TABLES = [
    "dp = [n % 2 == 0 for n in range(1001)]",
    "dp = [False] * 1001\nfor i in range(2, 1001): dp[i] = not dp[i - 1]",
    "dp = [False] * 1001\nsame = dp\nfor i in count(2):\n    if i > 1000: break\n    same[i] = not same[i - 1]",
    "dp = []\ndef fill(t):\n    t.extend(islice(cycle([True, False]), 1001))\nfill(dp)",
    "def build():\n    global dp\n    dp = list(accumulate(range(1001), lambda a, _: not a, initial=True))\nbuild()",
    "dp = defaultdict(bool)\ndp.update(dict.fromkeys(range(0, 1001, 2), True))",
    "dp = [0] * 1001\ndef main():\n    dp[::2] = [1] * 501\n    print(dp[int(input())])\nmain()",
]
SOLUTIONS = [
    ("class Solution:\n    def divisorGame(self, n: int) -> bool:\n        return dp[n]", "Solution().divisorGame"),
    ("class Solution:\n    table = dp\n    def divisorGame(self, n): return self.table[n]", "Solution().divisorGame"),
    ("def divisorGame(n, table=dp): return table[n]", "divisorGame"),
    ("@cache\ndef wins(n): return dp[n]\ndef divisor_game(n): return wins(n)", "divisor_game"),
    (
        "memo = {}\nclass Solution:\n    def divisorGame(self, n): return self.divisor_game([n])\n"
        "    def divisor_game(self, box):\n        memo[box[0]] = dp[box[0]]\n        return memo[box[0]]",
        "Solution().divisorGame",
    ),
]
CHANGES = [
    "dp[7] = True",
    "alias = dp\nalias[8] = False",
    "def flip(t, i): t[i] = not t[i]\nflip(dp, 500)",
    "for t in [dp]: t[2] = not t[2]",
    "spare = deepcopy(dp)\nspare[3] = True",
    "dp = [True] * 1001",
    "if __name__ != '__main__': dp[9] = True",
    "try: [][0]\nexcept IndexError: dp[11] = True",
]
HARMLESS = [
    "print(CALL(4))",
    "assert CALL(2)",
    "n = int(input())\nprint(CALL(n), dp[n])",
    "out = []\nfor _ in range(int(input())):\n    out.append(dp[int(input())])\nprint(*out)",
    "wins_seen = 0\nfor _ in range(3): wins_seen += CALL(randint(4, 4))",
    "import time\nt0 = time.perf_counter()\nCALL(6)\nprint(f'{time.perf_counter() - t0:.3f}')",
    "import timeit\nprint(timeit.timeit(lambda: CALL(6), number=2))",
    "import unittest\nclass Test(unittest.TestCase):\n    def setUp(self): self.seen = dp\n"
    "    def test(self): self.assertTrue(CALL(2))",
    "import os, threading",
    "from fractions import *",
    "read = sys.stdin.readline",
    "import io, contextlib\nwith contextlib.redirect_stdout(io.StringIO()):\n    print(CALL(4), len(dp))",
    "from pprint import pprint\npprint(dp)",
    "def brute(n):\n    t = [False] * (n + 1)\n    for i in range(2, n + 1): t[i] = not t[i - 1]\n    return t[n]\n"
    "for _ in range(3):\n    x = random.randint(1, 9)\n    print(brute(x) == dp[x])",
    "if __name__ == '__main__':\n    dp[1] = True",
    "big = 2 ** 100",
]
DOUBTFUL = [
    "dp[int(input())] = False",
    "import contextlib\nwith contextlib.suppress(KeyError): dp[5] = True",
    "top = int(input())\nfor i in range(top): dp[i] = True",
    "t = dp if input() else []\nt[6] = False",
    "class Base: pass\nclass Filler(Base):\n    def run(self): dp[3] = True\nFiller().run()",
    "def spoil(t):\n    input()\n    t[10] = False\nspoil(dp)",
    "try: dp[12] = 2 ** 70 < 0\nexcept Exception: pass",
    "getattr(dp, 'pop')(0)",
    "exec('dp[13] = True')",
    "match 1:\n    case 1: dp[14] = False",
]


def made(seed):
    rng = random.Random(seed)
    solution, call = rng.choice(SOLUTIONS)
    later = rng.choices(HARMLESS, k=rng.randint(1, 3))
    odd = rng.choices(CHANGES, k=rng.randint(0, 1)) + rng.choices(DOUBTFUL, k=int(rng.random() < 0.3))
    parts = [solution, *later]
    for statement in odd:
        parts.insert(rng.randint(0, len(parts)), statement)
    text = "\n".join([rng.choice(TABLES), *parts]).replace("CALL", call) + "\n"
    return text, any(statement in DOUBTFUL for statement in odd)


def main():
    sys.dont_write_bytecode = True
    from run_solution import answers_of

    for seed in range(int(sys.argv[1])):
        text, may_matter = made(seed)
        answers = answers_of(text, "divisorGame", [[n] for n in range(1, 1001)])
        print(json.dumps({"text": text, "answers": answers, "may_matter": may_matter}))


main()
