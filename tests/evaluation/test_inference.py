import pytest
from scipy import stats

from custom_components.llm_bench.evaluation.comparison import SIGNIFICANCE
from custom_components.llm_bench.evaluation.inference import (
    clustered_interval,
    difference_interval,
    mcnemar,
)


@pytest.mark.parametrize(
    ("right", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_single_cases_get_wilsons_interval(right, total, interval):
    assert clustered_interval((case, case < right) for case in range(total)) == interval


def test_repeats_do_not_narrow_it():
    once = [(case, case < 30) for case in range(40)]
    assert clustered_interval(once * 5) == clustered_interval(once)


def test_one_large_cluster_widens_it():
    singles = [(case, True) for case in range(20)]
    assert clustered_interval([*singles, *[("one", True)] * 20])[0] < clustered_interval(singles)[0]


@pytest.mark.parametrize(("won", "lost"), [(4, 0), (0, 1), (5, 5), (3, 12), (700, 640)])
def test_the_statistics_agree_with_scipy(won, lost):
    theirs = stats.binomtest(won, won + lost)
    assert mcnemar(won, lost) == pytest.approx(theirs.pvalue)
    interval = clustered_interval((case, case < won) for case in range(won + lost))
    assert interval == pytest.approx(theirs.proportion_ci(method="wilson"), abs=1e-4)

    # Agresti and Min's is Wald's, with half an observation more in each cell.
    total, gap = won + lost + 30 + 2, won - lost
    error = ((won + lost + 1) - gap**2 / total) ** 0.5 / total
    ours = difference_interval([1] * won + [-1] * lost + [0] * 30)
    assert ours == pytest.approx(stats.norm.interval(0.95, gap / total, error), abs=1e-4)


def test_four_won_and_none_lost_is_within_noise():
    assert mcnemar(4, 0) == 0.125 > SIGNIFICANCE
    assert mcnemar(0, 0) == 1
    low, high = difference_interval([1] * 4 + [0] * 40)
    assert low < 0 < 4 / 44 < high
