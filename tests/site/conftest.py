import os
import shutil

import pytest

from coach_app.bench.app.static_site import FOLDER, StaticHost


@pytest.fixture
def host(tmp_path):
    """A copy of the site that LUDO_COACH_SITE names, served from a sub-folder."""
    shutil.copytree(os.environ["LUDO_COACH_SITE"], tmp_path / "host" / FOLDER)
    with StaticHost(tmp_path / "host") as serving:
        yield serving
