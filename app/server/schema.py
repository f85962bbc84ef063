"""Every feature's SQL tables together, for drafting and checking migrations."""

from app.accounts import models as accounts
from app.admin import models as admin
from app.db.models import Row
from app.notifications import models as notifications
from app.reviews import models as reviews
from app.tables.journal import models as tables

MODELS = (accounts, admin, notifications, reviews, tables)
METADATA = Row.metadata
