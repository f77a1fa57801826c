"""The exercises of lesson 10."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def error_rates(z: Array, t: Array, cut: float) -> tuple[np.floating, np.floating]:
    alpha = np.mean(z[t < 0] > cut)
    beta = np.mean(z[t > 0] <= cut)
    return alpha, beta


def best_ratio_cut(share: float, miss_cost: float, alarm_cost: float) -> float:
    return (1 - share) * alarm_cost / (share * miss_cost)


def purity(efficiency: float, alpha: float, share: float) -> float:
    return share * efficiency / (share * efficiency + (1 - share) * alpha)


def _scored_rows(rng: np.random.Generator) -> dict[str, Any]:
    t = rng.permutation([1.0] * 4 + [-1.0] * 5)
    return {"z": (0.4 * t + rng.normal(size=9)).round(1), "t": t, "cut": 0.25}


def _working_point(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, efficiency=(0.6, 0.9), alpha=(0.1, 0.3), share=(0.1, 0.4))


EXERCISES = (
    Exercise(
        error_rates,
        _scored_rows,
        N_("z[t < 0] holds the background's scores. The mean of True and False is a share."),
        (
            Mistake(
                N_("α and β are swapped. α belongs to the background, and β to the signal."),
                lambda z, t, cut: error_rates(z, t, cut)[::-1],
            ),
            Mistake(
                N_("Your second result is the efficiency. β is the share of signal that is lost."),
                lambda z, t, cut: (np.mean(z[t < 0] > cut), np.mean(z[t > 0] > cut)),
            ),
            Mistake(
                N_("You divide by all the rows. Each rate is a share of its own class."),
                lambda z, t, cut: (np.mean((z > cut) & (t < 0)), np.mean((z <= cut) & (t > 0))),
            ),
            Mistake(
                N_("Those are counts. Divide each by the number of rows in its class."),
                lambda z, t, cut: (np.sum(z[t < 0] > cut), np.sum(z[t > 0] <= cut)),
            ),
        ),
    ),
    Exercise(
        best_ratio_cut,
        lambda rng: examples.named(rng, share=(0.1, 0.4), miss_cost=(5, 20), alarm_cost=(1.1, 3)),
        N_("Keep a cell if share · f · miss_cost > (1 - share) · g · alarm_cost. Solve for f/g."),
        (
            Mistake(
                N_("That is upside down. The dearer a miss is, the lower the cut must be."),
                lambda share, miss_cost, alarm_cost: (
                    1 / best_ratio_cut(share, miss_cost, alarm_cost)
                ),
            ),
            Mistake(
                N_("The share is missing. A rare signal needs stronger evidence."),
                lambda share, miss_cost, alarm_cost: alarm_cost / miss_cost,
            ),
            Mistake(
                N_("The two costs are swapped. Rejecting signal is a miss."),
                lambda share, miss_cost, alarm_cost: best_ratio_cut(share, alarm_cost, miss_cost),
            ),
            Mistake(
                N_("The background's share, 1 - share, is missing."),
                lambda share, miss_cost, alarm_cost: alarm_cost / (share * miss_cost),
            ),
        ),
    ),
    Exercise(
        purity,
        _working_point,
        N_("Count the signal that is kept and the background that is kept, as shares of all rows."),
        (
            Mistake(
                N_("The share is not used. That is right only if both classes are equally common."),
                lambda efficiency, alpha, share: efficiency / (efficiency + alpha),
            ),
            Mistake(
                N_("α is a share of the background only, so it needs the factor 1 - share."),
                lambda efficiency, alpha, share: share * efficiency / (share * efficiency + alpha),
            ),
            Mistake(
                N_("That is signal over background. Divide by everything that is kept."),
                lambda efficiency, alpha, share: share * efficiency / ((1 - share) * alpha),
            ),
        ),
    ),
)
