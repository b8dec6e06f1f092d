"""The same fight in icepool, by its fastest route. Prints the milliseconds and the mean number of attacks."""

import sys
import time

from icepool import Die


def mean_attacks(hp: int) -> float:
    roll = Die(range(24, 42))
    attack = Die([0, Die([roll, roll * 2], times=[92, 8])], times=[8, 92]).simplify()
    dealt, standing, mean = Die([0]), 1.0, 0.0
    while standing > 1e-12:
        mean += standing
        dealt = (dealt + attack).clip(None, hp)
        standing = 1 - dealt.quantity(hp) / dealt.denominator()
    return mean


start = time.perf_counter()
result = mean_attacks(int(sys.argv[1]))
print((time.perf_counter() - start) * 1000, result)
