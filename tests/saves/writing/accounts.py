"""Sets up the sign-ins, the preferences and the admin of a release's folder."""

from tests.rig.authenticator import Authenticator
from tests.rig.cli import done
from tests.rig.services.mail_server import SITE

FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"


def set_up_sign_ins(player, mail):
    """Gives what it takes to use each of them."""
    password = {"login": "Gaius Cæsar", "password": "veni, vidi, vīcī"}
    player.ok("PUT", "/me/password", password)
    other_device = player.server.guest().start_session(password, headers={"User-Agent": FIREFOX})

    passkey, at_site = Authenticator(SITE), {"Origin": SITE}
    options = other_device.ok("POST", "/me/passkeys/options", headers=at_site)
    other_device.ok("POST", "/me/passkeys", {"passkey": passkey.create(options)}, headers=at_site)

    mail.confirm(player, address := "Gaius@example.org", language="de")
    return {
        "id": player.id,
        "password": password,
        "passkey": passkey.saved(),
        "link": player.ok("POST", "/me/link")["token"],
        "device": other_device.token,
        "email": address,
    }


def set_up_preferences(player, club, service):
    """The player must be in no running game, to which their rests would add versions at certain hours."""
    player.ok("PUT", "/me/sleep", {"hours": {"start": "23:00", "end": "07:00", "zone": "Europe/Rome"}})
    player.ok("PUT", "/me/holiday", {"days": 2})
    player.ok("PUT", "/me/colour", {"colour": "purple"})
    player.ok("PUT", "/me/notifications", {"muted": ["nudges", "results"]})
    service.subscribe(player)
    service.webhook(player)
    service.webhook(club.organiser, club.path, chosen="discord")


def administer(player):
    """Makes the player an admin, who bans someone, puts up a notice and schedules backups."""
    link = done(player.server.database_url, "admin", "link").split()[0]
    player.ok("POST", "/admin/claim", {"token": link.partition("#")[2]})
    rude = player.server.player("Nero")
    player.ok("PUT", f"/me/blocks/{rude.id}")
    player.ok("PUT", f"/admin/players/{rude.id}/ban")
    player.ok("PUT", "/admin/notice", {"text": "The baths are closed on Monday."})
    player.ok("PUT", "/admin/backups/schedule", {"every_hours": 168, "keep": 3})
