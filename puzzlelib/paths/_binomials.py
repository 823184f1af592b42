"""The number of paths across an open board, C(rows + columns, rows): exactly, or by remainder."""

import math
from itertools import accumulate
from typing import Any

import gmpy2
import numpy as np
from numpy.typing import NDArray

_THIN = 16  # on boards less thin than this, gmpy2 builds the count from its prime factors
INT64_MODULUS = 3_000_000_000  # up to here, the product of two remainders fits in 64 bits


def open_paths(rows: int, columns: int) -> Any:
    """The exact count, as one of gmpy2's integers, which multiply much faster than Python's."""
    short, total = min(rows, columns), rows + columns
    if short < 5000 or total < _THIN * short:
        return gmpy2.comb(total, short)
    # On long thin boards gmpy2.comb takes quadratic time. Multiplying in pairs does not.
    factors = [gmpy2.mpz(total - i) for i in range(short)]
    while len(factors) > 1:
        factors = [math.prod(factors[i : i + 2]) for i in range(0, len(factors), 2)]
    return gmpy2.divexact(factors[0], gmpy2.fac(short))


def open_paths_bits(rows: int, columns: int) -> int:
    """An upper bound on the length of that count in bits, found without counting."""
    short, total = min(rows, columns), rows + columns
    return min(total, short * ((total // short).bit_length() + 2)) if short else 1


def open_paths_steps(rows: int, columns: int) -> int:
    """A rough cost of `open_paths`. On a thin board, every halving goes over all the factors."""
    short, total = min(rows, columns), rows + columns
    if total < _THIN * short:
        return 2 * total // 3
    return short * total.bit_length() * short.bit_length() // 10


class Remainders:
    """The counts modulo any number, for whole arrays of boards at once.

    C(a + b, a) is (a + b)! / (a! b!), but we may divide only by numbers that share no prime with
    the modulus. So those primes are taken out of the factorials, and counted apart.
    """

    def __init__(self, largest: int, modulus: int) -> None:
        self.modulus = modulus
        self.dtype = np.int64 if modulus <= INT64_MODULUS else object
        self.primes = []  # for each: how often it divides i!, and its powers
        factors = np.arange(1, largest + 1)
        for prime in _prime_factors(modulus, largest):
            times = np.zeros(largest + 1, np.int32)
            power = prime
            while power <= largest:
                factors[power - 1 :: power] //= prime
                times[power::power] += 1
                power *= prime
            # No prime divides a binomial more often than `largest` has bits (Kummer's theorem).
            powers = [pow(prime, i, modulus) for i in range(largest.bit_length() + 1)]
            self.primes.append((times.cumsum(dtype=np.int32), np.array(powers, self.dtype)))
        self.factorials = self._running_products(1, factors)
        last_inverse = pow(int(self.factorials[-1]), -1, modulus)
        self.inverses = self._running_products(last_inverse, factors[::-1])[::-1].copy()

    def _running_products(self, first: int, factors: NDArray[np.int64]) -> NDArray[Any]:
        modulus = self.modulus
        products = accumulate(map(int, factors), lambda a, b: a * b % modulus, initial=first)
        return np.fromiter(products, self.dtype, len(factors) + 1)

    def open_paths(self, rows: NDArray[Any], columns: NDArray[Any]) -> Any:
        total = rows + columns
        counts = self.factorials[total] * self.inverses[rows] % self.modulus
        counts = counts * self.inverses[columns] % self.modulus
        for times, powers in self.primes:
            counts = counts * powers[times[total] - times[rows] - times[columns]] % self.modulus
        return counts


def _prime_factors(number: int, largest: int) -> list[int]:
    """The primes up to `largest` that divide `number`."""
    primes = []
    for candidate in range(2, min(largest, math.isqrt(number)) + 1):
        if number % candidate == 0:
            primes.append(candidate)
            while number % candidate == 0:
                number //= candidate
    return [*primes, number] if 1 < number <= largest else primes
