import pytest

from coach_app.languages import known
from tests.support import pseudo_language
from tests.support.walked import walked  # noqa: F401


@pytest.fixture(params=[pseudo_language.CODE, *pseudo_language.SHIPPED])
def language(request, home):
    """The made-up one, and each that is shipped."""
    is_made_up = request.param == pseudo_language.CODE
    return pseudo_language.install(home) if is_made_up else known.language(request.param)
