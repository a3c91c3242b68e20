from game.jobs import load
from game.jobs.models import Job
from game.play.stored.point_of_view import Phase
from tests.helpers.playing import TEMPTING, go_until


def test_the_meter_follows_the_latest_sample(monkeypatch):
    clock = {"wall": 0.0, "processor": 0.0}
    monkeypatch.setattr(load, "monotonic", lambda: clock["wall"])
    monkeypatch.setattr(load, "process_time", lambda: clock["processor"])
    meter, readings = load.LoadMeter(), []
    for wall, processor in [(1, 1), (4, 3), (5, 3), (8, 3.1)]:
        clock.update(wall=wall, processor=processor)
        readings.append(meter.is_quiet())
    assert readings == [True, False, False, True]


def test_a_busy_site_judges_a_deal_only_when_its_review_is_opened(visitor, monkeypatch):
    monkeypatch.setattr(load.meter, "is_quiet", lambda: False)
    go_until(visitor.sit_down(TEMPTING, bot="club").play("take 8H 8S"), Phase.SCORE_SHEET)
    assert not Job.objects.exists()
    assert visitor.open(visitor.page.select_one(".actions a")["href"]).page.select(".mistake")
