import pytest

from app.notifications.hosts import service_of
from app.settings import PUSH_HOSTS, SetupError, read_settings

TRUSTED = (*PUSH_HOSTS, "127.0.0.1:9000")


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/d61c:APA91b-x_y", "fcm.googleapis.com"),
        ("https://jmt17.google.com/fcm/send/d61c:APA91b-x_y", "jmt17.google.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", "updates.push.services.mozilla.com"),
        ("https://web.push.apple.com/QCZb", "*.push.apple.com"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", "*.notify.windows.com"),
        ("http://127.0.0.1:9000/1", "127.0.0.1:9000"),
        ("http://127.0.0.1:9001/1", None),
        ("http://localhost:9000/1", None),
        ("http://fcm.googleapis.com/1", None),
        ("https://fcm.googleapis.com:8443/1", None),
        ("https://web.push.apple.com:8443/1", None),
        ("https://notpush.apple.com/1", None),
        ("https://fcm.googleapis.com.example.org/1", None),
        ("https://fcm.googleapis.com@example.org/1", None),
        ("https://example.org\\.push.apple.com/1", None),
        ("https://example.org#.push.apple.com/1", None),
        ("https://example.org/.push.apple.com/1", None),
        ("https://fcm.googleapis.com/1\r\nHost: example.org", None),
        ("", None),
    ],
)
def test_only_a_trusted_service_is_posted_to(endpoint, service):
    assert service_of(endpoint, TRUSTED) == service


def test_the_setting_is_a_list_or_off(monkeypatch):
    def read(text):
        monkeypatch.setenv("LUDI_PUSH_HOSTS", text)
        return read_settings().push_hosts

    assert read("") == PUSH_HOSTS
    assert read("Push.example.org, *.example.com") == ("push.example.org", "*.example.com")
    assert read("off") == ()
    for mistake in ("https://push.example.org", "*", "*.com"):
        with pytest.raises(SetupError, match="LUDI_PUSH_HOSTS cannot be"):
            read(mistake)
