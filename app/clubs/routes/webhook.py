"""The routes for a club's webhook, which its organisers manage."""

from app.clubs.routes.access import Organiser, club_router
from app.notifications.webhooks.routes import add_webhook_routes
from app.notifications.webhooks.storage import Owner


async def _the_club(organiser: Organiser) -> Owner:
    return Owner(club_id=organiser.club)


router = add_webhook_routes(club_router(), "club", _the_club)
