import numpy as np
import pytest

from helpers.figures.picture import Picture
from helpers.live.painter import Painter
from helpers.plots.style import new_figure


def scene(animated):
    axes = new_figure(300, 200).add_subplot(xlim=(-1, 3), ylim=(-1, 2))
    (line,) = axes.plot([0, 1, 2], [0, 0, 0], animated=animated)
    return Painter(axes.figure, "a line"), line


@pytest.mark.parametrize("scale", [1, 2])
def test_blitting_gives_the_pixels_of_a_full_redraw(rng, scale):
    (fast, moving), (slow, still) = scene(True), scene(False)
    for frame in range(6):
        heights = rng.random(3)
        for line in (moving, still):
            line.set_ydata(heights)
            if frame == 3:
                line.axes.set_ylim(-2, 2)
        assert np.array_equal(fast.paint(scale).convert("RGB"), slow.paint(scale).convert("RGB"))


def test_only_a_change_makes_it_stale():
    painter, line = scene(True)
    painter.paint(1)
    assert not painter.is_stale()
    line.set_visible(False)
    assert painter.is_stale() and not painter.figure.stale
    painter.paint(1)
    assert not painter.is_stale()


def test_a_pictures_description_is_its_alt_text_and_stays_text():
    html = Picture(scene(False)[0].figure, '"><b>$x$')._repr_mimebundle_()["text/html"]
    assert 'alt="&#34;&gt;&lt;b&gt;$x$"' in html
