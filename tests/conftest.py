import numpy as np
import pytest


@pytest.fixture(params=range(5), ids="seed{}".format)
def rng(request):
    """Runs a property test on five seeds."""
    return np.random.default_rng(request.param)
