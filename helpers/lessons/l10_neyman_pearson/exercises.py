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


# The random arguments and the usual mistakes of `error_rates`.


def _error_rates_arguments(rng: np.random.Generator) -> dict[str, Any]:
    signal_targets = np.full(4, 1.0)
    background_targets = np.full(5, -1.0)
    t = rng.permutation(np.concatenate([signal_targets, background_targets]))
    z = 0.4 * t + rng.normal(size=len(t))
    return {"z": z.round(1), "t": t, "cut": 0.25}


def _rates_swapped(z: Array, t: Array, cut: float) -> tuple[np.floating, np.floating]:
    alpha, beta = error_rates(z, t, cut)
    return beta, alpha


def _efficiency_for_beta(z: Array, t: Array, cut: float) -> tuple[np.floating, np.floating]:
    alpha = np.mean(z[t < 0] > cut)
    efficiency = np.mean(z[t > 0] > cut)
    return alpha, efficiency


def _shares_of_all_rows(z: Array, t: Array, cut: float) -> tuple[np.floating, np.floating]:
    alpha = np.mean((z > cut) & (t < 0))
    beta = np.mean((z <= cut) & (t > 0))
    return alpha, beta


def _counts_for_rates(z: Array, t: Array, cut: float) -> tuple[int, int]:
    background_kept = np.sum(z[t < 0] > cut)
    signal_lost = np.sum(z[t > 0] <= cut)
    return int(background_kept), int(signal_lost)


# The random arguments and the usual mistakes of `best_ratio_cut`.


def _best_ratio_cut_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, share=(0.1, 0.4), miss_cost=(5, 20), alarm_cost=(1.1, 3))


def _cut_upside_down(share: float, miss_cost: float, alarm_cost: float) -> float:
    return 1 / best_ratio_cut(share, miss_cost, alarm_cost)


def _cut_without_shares(share: float, miss_cost: float, alarm_cost: float) -> float:
    return alarm_cost / miss_cost


def _costs_swapped(share: float, miss_cost: float, alarm_cost: float) -> float:
    return best_ratio_cut(share, miss_cost=alarm_cost, alarm_cost=miss_cost)


def _cut_without_background_share(share: float, miss_cost: float, alarm_cost: float) -> float:
    return alarm_cost / (share * miss_cost)


# The random arguments and the usual mistakes of `purity`.


def _purity_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, efficiency=(0.6, 0.9), alpha=(0.1, 0.3), share=(0.1, 0.4))


def _purity_without_shares(efficiency: float, alpha: float, share: float) -> float:
    return efficiency / (efficiency + alpha)


def _purity_without_background_share(efficiency: float, alpha: float, share: float) -> float:
    return share * efficiency / (share * efficiency + alpha)


def _signal_over_background(efficiency: float, alpha: float, share: float) -> float:
    return share * efficiency / ((1 - share) * alpha)


EXERCISES = (
    Exercise(
        solution=error_rates,
        arguments=_error_rates_arguments,
        hint=N_("z[t < 0] holds the background's scores. The mean of True and False is a share."),
        mistakes=(
            Mistake(
                message=N_(
                    "α and β are swapped. α belongs to the background, and β to the signal."
                ),
                function=_rates_swapped,
            ),
            Mistake(
                message=N_(
                    "Your second result is the efficiency. β is the share of signal that is lost."
                ),
                function=_efficiency_for_beta,
            ),
            Mistake(
                message=N_("You divide by all the rows. Each rate is a share of its own class."),
                function=_shares_of_all_rows,
            ),
            Mistake(
                message=N_("Those are counts. Divide each by the number of rows in its class."),
                function=_counts_for_rates,
            ),
        ),
    ),
    Exercise(
        solution=best_ratio_cut,
        arguments=_best_ratio_cut_arguments,
        hint=N_(
            "Keep a cell if share · f · miss_cost > (1 - share) · g · alarm_cost. Solve for f/g."
        ),
        mistakes=(
            Mistake(
                message=N_("That is upside down. The dearer a miss is, the lower the cut must be."),
                function=_cut_upside_down,
            ),
            Mistake(
                message=N_("The share is missing. A rare signal needs stronger evidence."),
                function=_cut_without_shares,
            ),
            Mistake(
                message=N_("The two costs are swapped. Rejecting signal is a miss."),
                function=_costs_swapped,
            ),
            Mistake(
                message=N_("The background's share, 1 - share, is missing."),
                function=_cut_without_background_share,
            ),
        ),
    ),
    Exercise(
        solution=purity,
        arguments=_purity_arguments,
        hint=N_(
            "Count the signal that is kept and the background that is kept, as shares of all rows."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "The share is not used. That is right only if both classes are equally common."
                ),
                function=_purity_without_shares,
            ),
            Mistake(
                message=N_(
                    "α is a share of the background only, so it needs the factor 1 - share."
                ),
                function=_purity_without_background_share,
            ),
            Mistake(
                message=N_("That is signal over background. Divide by everything that is kept."),
                function=_signal_over_background,
            ),
        ),
    ),
)
