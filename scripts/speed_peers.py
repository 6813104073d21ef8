#!/usr/bin/env python3
"""The searches of benches/speed/rules.rs, as a contestant would write them. Each prints its answer.

speed_peers.py split N | heaps SIZES... | ends CARDS...
"""

import sys
from functools import cache


def split(largest: int) -> list[int]:
    """Take two stones from a heap, which may split it in two. The Grundy value of each heap."""
    grundy = [0] * (largest + 1)
    for n in range(1, largest + 1):
        seen = set()
        for a in range(n - 1):
            seen.add(grundy[a] ^ grundy[n - a - 2])
        while grundy[n] in seen:
            grundy[n] += 1
    return grundy


def heaps(sizes: list[int]) -> int:
    """Take one stone, but not from the heap that the last move took from. The Grundy value."""

    @cache
    def grundy(a: tuple[int, ...], last: int) -> int:
        seen = set()
        for i in range(len(a)):
            if i != last and a[i] > 0:
                b = list(a)
                b[i] -= 1
                seen.add(grundy(tuple(b), i))
        value = 0
        while value in seen:
            value += 1
        return value

    return grundy(tuple(sizes), -1)


def ends(cards: list[int]) -> int:
    """Take the card at either end of a row. The first player's lead."""

    @cache
    def lead(left: int, right: int) -> int:
        if left > right:
            return 0
        return max(cards[left] - lead(left + 1, right), cards[right] - lead(left, right - 1))

    return lead(0, len(cards) - 1)


def main() -> None:
    sys.setrecursionlimit(10**6)
    game, numbers = sys.argv[1], [int(word) for word in sys.argv[2:]]
    if game == "split":
        print(*split(numbers[0]))
    else:
        print({"heaps": heaps, "ends": ends}[game](numbers))


if __name__ == "__main__":
    main()
