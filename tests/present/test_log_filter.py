"""The log leads with play."""

from tests.table.support import Phone


def test_housekeeping_and_what_was_undone_are_left_out_unless_kept():
    phone = Phone()
    phone.add("Bart")
    phone.do("narrate", text="The bridge gives way")
    phone.do("narrate", text="It holds")
    undone = phone.view()["last_action"]["id"]
    phone.do("undo", action=undone)
    phone.do("set_settings", saving=False)

    renamed, taken_back, story, *joined = phone.log()
    assert (joined[0]["play"], renamed["play"], taken_back["undone"]) == (False, False, True)
    assert phone.log(only_play=True) == [story]
    assert phone.log(only_play=True, keep=[undone]) == [taken_back, story]
    assert phone.log(only_play=True, before=story["id"]) == []
