"""Solutions as people submit them to a puzzle site."""
from functools import cache
from typing import List

class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if sum(range(maxChoosableInteger + 1)) < desiredTotal:
            return False
        self.memo = {}
        return self.wins(list(range(1, maxChoosableInteger + 1)), desiredTotal)

    def wins(self, pool: List[int], left: int) -> bool:
        key = str(pool)
        if key not in self.memo:
            self.memo[key] = pool[-1] >= left or any(
                not self.wins(pool[:i] + pool[i + 1:], left - pool[i]) for i in range(len(pool))
            )
        return self.memo[key]

    @cache
    def divisorGame(self, n: int) -> bool:
        return any(not self.divisorGame(n - x) for x in range(1, n // 2 + 1) if n % x == 0)

print([total for total in range(24) if not Solution().canIWin(6, total)])
print([Solution().divisorGame(n) for n in range(1, 12)])
if __name__ == "__main__":
    print("not reached")
