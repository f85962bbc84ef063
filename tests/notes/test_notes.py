from tests.rig.client import refusal, started_table

TEXT = "Titus owes me 2 🏛\n\n  <b>no</b> deals with Julia"


def test_notes_are_ones_own_and_an_edit_on_another_device_is_not_overwritten(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    path = f"/tables/{started_table(livia, titus)}/notes"
    livia.ok("PUT", path, {"text": TEXT, "replaces": ""})
    assert refusal(livia.call("PUT", path, {"text": "Other", "replaces": ""})) == (409, "notes_changed")
    for mistake, status in (("x" * 4001, 413), ("a\0b", 400)):
        assert livia.call("PUT", path, {"text": mistake}).status_code == status
    assert [player.ok("GET", path)["text"] for player in (livia, titus)] == [TEXT, ""]
