from benchmarks.chaos import Plan, run_chaos, run_neighbours

SMALL = Plan(issues=12, deliveries=48, installations=3, workers=2, kills=2, seconds=3, patience=120, takeover_seconds=4)


async def test_nothing_is_lost_and_nothing_doubled(database_url, request):
    postgres = request.getfixturevalue("postgres") if database_url.startswith("postgresql") else None
    report = await run_chaos(SMALL, database_url, postgres)
    assert report.problems == []
    assert report.figures["faults"]


async def test_costly_issues_are_answered_beside_ordinary_ones(tmp_path):
    report = await run_neighbours(f"sqlite:///{tmp_path}/medic.sqlite", issues=2, mebibytes=2)
    assert report.problems == []
