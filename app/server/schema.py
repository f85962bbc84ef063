"""Every feature's SQL tables together, for drafting and checking migrations."""

from app.accounts import models as accounts
from app.admin import models as admin
from app.calls import models as calls
from app.clubs import models as clubs
from app.db.models import Row
from app.invitations import models as invitations
from app.notes import models as notes
from app.notifications import models as notifications
from app.practice import models as practice
from app.rests import models as rests
from app.reviews import models as reviews
from app.tables.journal import models as tables
from app.tables.plans import models as plans

MODELS = (
    accounts,
    admin,
    calls,
    clubs,
    invitations,
    notes,
    notifications,
    plans,
    practice,
    rests,
    reviews,
    tables,
)
METADATA = Row.metadata
