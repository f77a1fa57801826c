import itertools

from helpers import labs
from helpers.labs.backlog import Backlog
from helpers.labs.timeline import Timeline
from tests.labs.handling import finished, press, set_values, shown, text


def test_endless_work_shows_progress_and_gives_way_to_a_newer_value():
    lab = labs.Lab("Endless at odd values")
    slider = lab.slider("n", 0, 9, 0, step=1)
    ended = []

    def work(n):
        try:
            for _step in itertools.count() if n % 2 else []:
                yield
        finally:
            ended.append(n)
        return n * n

    backlog = Backlog(lab, work)
    lab.draw(lambda: f"{backlog.ready([(slider.value,)])} {backlog.note}")
    set_values(shown(lab), 1).answer({"type": "tick"})
    assert "0 of 1 done" in text(lab)
    set_values(lab, 3)  # overtaken before it is begun
    assert "16" in text(finished(set_values(lab, 4)))
    assert ended == [0, 1, 4]


def test_work_that_was_interrupted_begins_again():
    lab = labs.Lab("Interrupted once")
    slider = lab.slider("n", 0, 9, 0, step=1)
    interrupts = [KeyboardInterrupt()]

    def work(n):
        yield
        if n and interrupts:
            raise interrupts.pop()
        return n * n

    backlog = Backlog(lab, work)
    lab.draw(lambda: str(backlog.ready([(slider.value,)])))
    assert "interrupted" in text(finished(set_values(shown(lab), 3)))
    lab.act()
    assert "9" in text(finished(lab))


def test_a_backlog_of_a_plain_function_and_a_timeline_share_the_clock():
    lab = labs.Lab("Both")
    timeline = Timeline(lab, "step", last=5, value=0)
    backlog = Backlog(lab, lambda n: n * n)

    def draw():
        step = timeline.show()
        return str(backlog.ready((n,) for n in range(step + 1)).get((step,)))

    lab.draw(draw)
    press(shown(lab), "Replay")
    assert text(finished(lab)) == "25" and timeline.slider.value == 5
