import msgspec
import pytest

from app.engine import Tagged, plain


class RollAgain(Tagged, frozen=True):
    dice: tuple[int, ...]


def test_a_record_names_its_kind_in_snake_case():
    assert plain(RollAgain((1, 2))) == {"type": "roll_again", "dice": [1, 2]}


def test_a_record_refuses_fields_it_does_not_have():
    with pytest.raises(msgspec.ValidationError, match="unknown field"):
        msgspec.convert({"type": "roll_again", "dice": [], "loaded": True}, RollAgain)
