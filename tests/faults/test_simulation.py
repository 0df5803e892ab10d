import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="fills another process's disk with prlimit")
async def test_nothing_is_lost_doubled_or_rolled_twice(tmp_path):
    from tests.faults.simulation import simulate

    report = await simulate(tmp_path, seed=1, kills=4)
    assert report.problems == []
    assert all(report.counts[each] for each in ("failed commits", "ballots", "rolls", "fault: duplicate"))
