"""Kernels: how alike two rows are. Each is a function of one matrix product, which is quick."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array

ENTRIES_AT_ONCE = 100_000  # of a table of kernel values, so that it stays in the processor's cache
LEAST_POWER = -200.0  # e to this is as good as 0, and far smaller numbers are slow


class Kernel(ABC):
    """K(a, b) = finish(left(a) · right(b))."""

    def left(self, A: Array) -> Array:
        """Return the rows `A` as the left factor of the product."""
        return A

    def right(self, B: Array) -> Array:
        """Return the rows `B` as the right factor of the product."""
        return B

    @abstractmethod
    def finish(self, products: Array) -> Array:
        """Return the kernel values for these `products`, which may be overwritten."""

    def table(self, A: Array, B: Array) -> Array:
        """Return K for every row of `A` with every row of `B`."""
        return self.finish(self.left(A) @ self.right(B).T)

    def sums(self, A: Array, B: Array, votes: Array) -> Array:
        """Return the table of `A` and `B` times the `votes`, without ever holding the table."""
        return np.concatenate([self.finish(block) @ votes for block in self.products(A, B)])

    def products(self, A: Array, B: Array) -> Iterator[Array]:
        """Yield the products of a few rows of `A` with all of `B`. Each overwrites the last."""
        left = self.left(A)
        right = np.ascontiguousarray(self.right(B).T)
        size = max(ENTRIES_AT_ONCE // max(len(B), 1), 16)
        block = np.empty((min(size, len(A)), len(B)))
        for at in range(0, len(A), size):
            rows = left[at : at + size]
            yield np.matmul(rows, right, out=block[: len(rows)])


class Linear(Kernel):
    """a·b."""

    def finish(self, products: Array) -> Array:
        return products

    def sums(self, A: Array, B: Array, votes: Array) -> Array:
        return np.asarray(A @ (votes @ B))


@dataclass
class Polynomial(Kernel):
    """(1 + a·b/n)^degree, for n features."""

    degree: int

    def left(self, A: Array) -> Array:
        return np.column_stack([A / A.shape[1], np.ones(len(A))])

    def right(self, B: Array) -> Array:
        return np.column_stack([B, np.ones(len(B))])

    def finish(self, products: Array) -> Array:
        power = products
        for _factor in range(self.degree - 1):  # many times quicker than **
            power = power * products
        return power


@dataclass
class Gaussian(Kernel):
    """e to the power -|a - b|²/(2σ²), which is (a·b - ½|a|² - ½|b|²)/σ²."""

    sigma: float

    def left(self, A: Array) -> Array:
        return np.column_stack([A, _half_squares(A), np.ones(len(A))]) / self.sigma**2

    def right(self, B: Array) -> Array:
        return np.column_stack([B, -np.ones(len(B)), -_half_squares(B)])

    def finish(self, products: Array) -> Array:
        return np.exp(products.clip(LEAST_POWER, 0.0, out=products), out=products)


def _half_squares(A: Array) -> Array:
    return np.asarray(0.5 * np.einsum("ij,ij->i", A, A))
