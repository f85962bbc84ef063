"""What the tests set up and drive: servers, databases, clients and a tiny game."""

import pytest

pytest.register_assert_rewrite(
    "tests.rig.browser",
    "tests.rig.client",
    "tests.rig.services.push_service",
    "tests.rig.server",
    "tests.rig.offline_table",
)
