from game.ui.battle.spare_time import Job, SpareTime, Urgency


class Bench:
    """Each slice takes two milliseconds of a clock of its own."""

    def __init__(self):
        self.ran = []
        self.spare = SpareTime(lambda: len(self.ran) * 0.002)

    def job(self, name, slices):
        def work():
            for _ in range(slices):
                self.ran.append(name)
                yield
            return name

        return Job(work())


def test_the_most_urgent_job_comes_first_and_all_share_one_budget():
    bench = Bench()
    bench.spare.want(bench.job("shade", 9), Urgency.BACKGROUND)
    bench.spare.want(bench.job("area", 2), Urgency.MOVE_AREA)
    bench.spare.spend(busy=False)
    assert bench.ran == ["area", "area", "shade"]


def test_a_busy_frame_does_one_slice_and_a_job_that_is_not_wanted_waits():
    bench = Bench()
    job = bench.job("area", 3)
    assert bench.spare.want(job, Urgency.MOVE_AREA) is None
    bench.spare.spend(busy=True)
    bench.spare.spend(busy=False)
    assert bench.ran == ["area"]
    bench.spare.want(job, Urgency.MOVE_AREA)
    bench.spare.spend(busy=True)
    assert not bench.spare.idle
    bench.spare.finish()
    assert bench.spare.idle and bench.spare.want(job, Urgency.MOVE_AREA) == "area"


def test_a_moving_frame_that_is_already_full_does_no_work_but_never_three_in_a_row():
    bench = Bench()
    job = bench.job("area", 9)
    done = []
    for _ in range(6):
        bench.spare.begin()
        bench.ran += ["drawing"] * 5
        bench.spare.want(job, Urgency.MOVE_AREA)
        bench.spare.spend(busy=False, animated=True)
        done.append(bench.ran.count("area"))
    assert done == [0, 0, 1, 1, 1, 2]


def test_a_still_frame_does_its_work_unless_it_is_already_long():
    bench = Bench()
    job = bench.job("area", 9)
    done = []
    for drawing in (7, 5):
        bench.spare.begin()
        bench.ran += ["drawing"] * drawing
        bench.spare.want(job, Urgency.MOVE_AREA)
        bench.spare.spend(busy=False)
        done.append(bench.ran.count("area"))
    assert done == [0, 3]
