"""The quickest ways that numpy has for a few operations, kept apart from the formulas."""

import math
import re

import numpy as np
from numpy.lib.introspect import opt_func_info

from helpers.arrays import Array

# Quicker than Python's numbers, and they keep float32 as float32.
ONE = np.array(1, np.float32)
MINUS_TWO = np.array(-2, np.float32)

# glibc gives freed memory back to the system until it has once freed a block this large. Fetching
# it again for every step's temporary arrays would more than double the time of stacked runs.
np.empty(16 << 20, dtype=np.uint8)

# With AVX2, numpy's tanh is slower than a detour over its exp. With AVX-512, it is far quicker.
_ON_AVX2 = any(
    re.search("AVX2|X86_V3", kind["current"])
    for kind in opt_func_info("^tanh$").get("tanh", {}).values()
)


def tanh(z: Array) -> Array:
    """Return tanh `z`, by the way that is quicker on this processor for an array of that size."""
    is_large = z.size >= (600 if z.itemsize == 8 else 4000)
    return tanh_by_exp(z) if _ON_AVX2 and is_large else np.tanh(z)


@np.errstate(over="ignore")  # infinity gives 1, as it should
def tanh_by_exp(z: Array) -> Array:
    """Return tanh `z` as 1 - 2/(1 + e^(2z))."""
    a = z + z
    np.exp(a, a)
    a += ONE
    np.divide(MINUS_TWO, a, a)
    a += ONE
    return a


def product(left: Array, right: Array) -> Array:
    """Return `left` @ `right`, by the quickest way for their shapes."""
    if right.ndim == 2:
        if left.ndim == 2:
            return left.dot(right)
        rows = left.shape[:-1]
        return left.reshape(math.prod(rows), len(right)).dot(right).reshape(*rows, right.shape[1])
    return np.einsum("...ij,...jk->...ik", left, right) if left.shape[-1] == 1 else left @ right


def over_ones(a: Array) -> Array:
    """Return the activations `a` with a row of ones below them."""
    shape = list(a.shape)
    shape[-2] += 1
    x = np.empty(shape, a.dtype)
    x[..., :-1, :] = a
    x[..., -1, :] = ONE
    return x
