"""What a player can do. An action checks the table, then writes events to a draft or refuses; it changes nothing."""

from collections.abc import Callable, Mapping

from handful.table.actions import calling, characters, clashes, complications, party, play, rolling, tokens, undo

ACTIONS: dict[str, Callable[..., Mapping[str, object] | None]] = {
    action.__name__: action
    for action in (
        rolling.roll,
        rolling.pick,
        rolling.they_got,
        rolling.spend,
        tokens.give,
        tokens.grant,
        tokens.remove,
        characters.save_character,
        characters.unite,
        party.paste_characters,
        party.duplicate,
        clashes.settle,
        play.set_settings,
        play.end_scene,
        play.name_scene,
        play.set_darkness,
        play.narrate,
        calling.call,
        calling.end_call,
        complications.complicate,
        complications.suggest,
        complications.agree,
        complications.settle_aloud,
        complications.tick,
        undo.undo,
        undo.redo,
    )
}
