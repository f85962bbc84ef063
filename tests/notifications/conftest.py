import pytest

from tests.rig.services.push_service import PushService


@pytest.fixture
def service():
    """It takes webhooks too."""
    with PushService() as running:
        yield running
