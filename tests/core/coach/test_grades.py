import pytest

from ludo_core.coach.grades import grade, is_about_as_good


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("best", 0, 0.0049),
        ("good", 0.005, 0.0099),
        ("inaccuracy", 0.01, 0.0249),
        ("mistake", 0.025, 0.0499),
        ("blunder", 0.05, 1),
    ],
)
def test_each_grade_covers_its_range_of_losses(name, least, most):
    assert grade(least) == grade(most) == name
    assert is_about_as_good(least) == is_about_as_good(most) == (name in ("best", "good"))
