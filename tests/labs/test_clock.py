from helpers.labs import clock as clock_module
from helpers.labs.clock import Clock


def test_each_timer_keeps_its_own_pace(monkeypatch):
    now = 0
    monkeypatch.setattr(clock_module.time, "perf_counter", lambda: now)
    clock = Clock()
    calls = []
    quick = clock.timer(lambda: calls.append("quick"))
    slow = clock.timer(lambda: calls.append("slow"))
    assert clock.interval is None
    quick.start(1)
    slow.start(4)
    for _tick in range(12):
        now += clock.interval
        clock.tick()
    assert (calls.count("quick"), calls.count("slow")) == (12, 3)
    quick.stop()
    assert clock.interval == 4
    clock.stop()
    assert clock.interval is None
