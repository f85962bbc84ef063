"""What a notification says. No page may be open to word it, so here the server makes the sentences."""

from msgspec import Struct

from app.accounts.people import Names
from app.notifications.notices import Kind, Notice, Topic
from app.notifications.subscriptions import Language
from app.tables.model.games import game_of
from app.tables.model.table import Table

_SENTENCES: dict[Language, dict[Kind, str]] = {
    "en": {
        "turn": "It is your turn.",
        "started": "The game has started.",
        "finished": "The game is over. See how it ended.",
        "abandoned": "The game was abandoned.",
        "vote": "The others are waiting for your vote.",
        "rematch": "You are invited to a rematch.",
        "gone": "You seem to be gone. The others may now vote on your seat.",
        "stand_in": "A bot is playing for you. You can take your seat back.",
        "seat_link": "A link can now give your seat away. Coming back makes it void.",
        "seat_taken": "{holder} has taken your seat. You can take it back.",
        "seat_returned": "{holder} is back, and has taken over the seat from you.",
    },
    "de": {
        "turn": "Du bist am Zug.",
        "started": "Das Spiel hat begonnen.",
        "finished": "Das Spiel ist aus. Sieh dir das Ergebnis an.",
        "abandoned": "Das Spiel wurde abgebrochen.",
        "vote": "Die anderen warten auf deine Stimme.",
        "rematch": "Du bist zu einer Revanche eingeladen.",
        "gone": "Du scheinst fort zu sein. Die anderen können jetzt über deinen Platz abstimmen.",
        "stand_in": "Ein Bot spielt für dich. Du kannst deinen Platz zurücknehmen.",
        "seat_link": "Ein Link kann jetzt deinen Platz vergeben. Er verfällt, wenn du zurückkommst.",
        "seat_taken": "{holder} hat deinen Platz übernommen. Du kannst ihn zurücknehmen.",
        "seat_returned": "{holder} ist zurück und hat den Platz von dir übernommen.",
    },
}


class Message(Struct, frozen=True):
    title: str
    body: str
    language: Language
    table: str
    """The code of the table that a tap opens."""
    topic: Topic
    """A message replaces an earlier one of the same table and topic."""


def word(notice: Notice, topic: Topic, table: Table, names: Names, language: Language) -> Message:
    game = game_of(table.game)
    title = (language == "de" and game.german_title) or game.title
    company = ", ".join(each.name(names) for seat, each in enumerate(table.seats) if seat != notice.seat)
    body = _SENTENCES[language][notice.kind].format(holder=table.seats[notice.seat].name(names))
    return Message(f"{title} · {company}" if company else title, body, language, table.code, topic)
