"""The `sheets` operation."""

from typing import NotRequired, TypedDict

from handful.core.errors import Refusal
from handful.core.fields import Fields
from handful.core.requests import Rules
from handful.core.words import name_key, quoted
from handful.games import GAMES
from handful.notation.sheets import markup
from handful.notation.sheets.clues import with_ratings_joined
from handful.notation.sheets.outline import NO_OWNER, Outline
from handful.notation.sheets.party import Party, PastedCharacter, UnreadLine

MOST_CHARACTERS_OF_TEXT = 50_000
MOST_LINES = 2_000


class Sheets(TypedDict):
    characters: list[PastedCharacter]
    unread: list[UnreadLine]
    title: NotRequired[str]


def read(text: str, rules: Rules) -> Sheets:
    """
    >>> read("Our party\\nLena: Stealth 2", "story")
    {'characters': [{'name': 'Lena', 'story': {'skills': [{'name': 'Stealth', 'rating': 2}]}}], 'unread': [], \
'title': 'Our party'}
    """
    if len(text) > MOST_CHARACTERS_OF_TEXT:
        raise Refusal(
            "text", f"Paste at most {MOST_CHARACTERS_OF_TEXT:,} characters of text at a time. This has {len(text):,}."
        )
    lines = markup.lines(text)
    if len(lines) > MOST_LINES:
        raise Refusal("text", f"Paste at most {MOST_LINES:,} lines at a time. This has {len(lines):,}.")
    lines, party = with_ratings_joined(lines), Party(rules)
    outline = Outline(lines, party)
    outline.read()

    members = []
    for key, member in party.members.items():
        if member.is_empty and key not in outline.sure:
            party.report(member.name, f"No sheet stands under it. For a character, write “Name: {member.name}”.")
        else:
            members.append(member)

    reply: Sheets = {"characters": [member.character() for member in members], "unread": party.unread}
    above = [markup.plain(line.text).strip(',;:|" ') for line in lines[: outline.above_table or 1]]
    keys = {name_key(each) for each in above}
    in_title = [each for each in party.unread if name_key(each["text"].strip(',;:|" ')) in keys]
    # Entries with no name above them are a sheet that lacks its first line, not a title.
    if members and in_title and (outline.above_table or sum(each["reason"] == NO_OWNER for each in party.unread) < 2):
        titles = {each["text"] for each in in_title}
        reply["unread"] = [each for each in party.unread if each["text"] not in titles]
        reply["title"] = " ".join(above)
    return reply


def sheets(fields: Fields) -> Sheets:
    fields.only(("op", "text", "rules"))
    text = fields.values.get("text")
    if not isinstance(text, str):
        raise Refusal("text", f"“text” must be text, not {quoted(text)}.")
    return read(text, fields.choice("rules", GAMES, "dungeon"))
