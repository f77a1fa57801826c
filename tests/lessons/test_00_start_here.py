"""The claims of lesson 0, tried in its lab."""

from helpers import labs
from tests.labs.handling import read


def test_no_threshold_is_perfect():
    lab = labs.threshold()
    thresholds = [notch / 20 for notch in range(81)]
    mistakes = {threshold: read(lab, "Mistakes: #", threshold) for threshold in thresholds}
    assert mistakes[0] == 12
    assert mistakes[2] == 2
    assert mistakes[4] == 12
    assert min(mistakes.values()) == 2
