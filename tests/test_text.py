import pytest

from app.tables.model.codes import new_code, read_code
from app.text import checked_chat_line, checked_name, comparison_key
from tests.rig.offline_table import refused

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë O'Neil",
        "Zoe\u0308",
        "李小龍",
        "שרה",
        "علی\u200cرضا",
        "श्रीनिवास",
        "<b>&amp;</b>",
        "x" * 32,
        FAMILY * 32,
        SCOTLAND,
    ],
)
def test_real_names_are_kept_whole(name):
    assert checked_name(f"  {name} ") == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "name_empty"),
        ("  \u200b\u3164\u2800", "name_empty"),
        ("x" * 33, "name_too_long"),
        ("Li\x00via", "name_control"),
        ("Li\nvia", "name_control"),
        ("Li\u2028via", "name_control"),
        ("\u202eaiviL", "name_control"),
        ("Z" + "\u0301" * 6, "name_marks"),
        ("Z" + "\u200d" * 500, "name_marks"),
    ],
)
def test_odd_names_are_refused_with_the_cause(name, reason):
    with refused(reason):
        checked_name(name)


@pytest.mark.parametrize("twin", ["zoë ann", "ZOËANN", "Zoe\u0308  Ann", "Zo\u200bë\u00a0Ann", "Ｚoë Ann"])
def test_look_alikes_have_the_same_comparison_key(twin):
    assert comparison_key(twin) == comparison_key("Zoë Ann") != comparison_key("Zoe Ann")


def test_a_chat_line_may_have_line_breaks_and_markup():
    assert checked_chat_line(" <i>ave</i>\nvale ") == "<i>ave</i>\nvale"


@pytest.mark.parametrize(
    ("text", "reason"), [(" \n", "chat_empty"), ("a\x00", "chat_control"), ("a" * 501, "chat_too_long")]
)
def test_odd_chat_lines_are_refused_with_the_cause(text, reason):
    with refused(reason):
        checked_chat_line(text)


@pytest.mark.parametrize(
    "typed",
    [
        "k7qm2xhd",
        " K7QM 2XHD\n",
        "k7qm-2xhd",
        "K7QM2XHD.",
        "(« K7QM 2XHD »)!",
        "_https://example.org/t/K7QM2XHD_",
        "K7QM\u20132XHD",
        "https://example.org:8443/t/games/t/k7qm2xhd/?from=chat#top",
        "https://example.org/t/K7QM%202XHD",
        "Come and play: https://example.org/t/K7QM2XHD. See you there!",
    ],
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert read_code(typed) == "K7QM2XHD"


@pytest.mark.parametrize(
    "typed", ["", "K7QM2XH", "K7QM2XHDD", "K7QM2XH\x00", "https://example.org/t/K7QM2XHDD"]
)
def test_what_is_no_code_names_no_table(typed):
    with refused("no_such_table"):
        read_code(typed)


def test_new_codes_differ_and_read_as_themselves():
    codes = {new_code() for _ in range(200)}
    assert len(codes) == 200
    assert {read_code(code) for code in codes} == codes
