import pytest

from tests.limits import capped, trial
from tests.limits.cases import CASES

pytestmark = pytest.mark.skipif(bool(capped.UNAVAILABLE), reason=capped.UNAVAILABLE)


@pytest.fixture(scope="module")
def launcher():
    with capped.launcher() as launcher:
        yield launcher


@pytest.mark.parametrize("case", CASES, ids=str)
def test_just_past_a_limit_is_refused_by_name_and_changes_nothing(launcher, case):
    run, fault = trial.attempt(launcher, case, past=True)
    assert fault is None, run.said


@pytest.mark.parametrize("case", [case for case in CASES if not case.slow], ids=str)
def test_the_limit_itself_is_allowed(launcher, case):
    run, fault = trial.attempt(launcher, case, past=False)
    assert fault is None, run.said


def test_the_cap_on_memory_holds(launcher):
    run = launcher.submit(capped.run, bytearray, capped.MEMORY).result()
    assert "MemoryError" in run.said
