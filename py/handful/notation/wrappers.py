"""What chats and other rollers put around a roll: commands, flags, macros' questions and templates."""

import re

from handful.notation.cutting import Cutting
from handful.notation.lexicon import LETTER
from handful.notation.tokens import Mend

_OPEN = "r|roll|pr|proll|publicr|publicroll"
_SECRET = "(?:gm|g|blind|b|self|s|private|secret|hidden|supersecret|ss)r(?:oll)?"
_WHISPER = "w|whisper"
_SPEECH = "em|emote|me|emas|as|desc|ooc|ic|say"
_ROLLS = rf"(?<![\w/])(?:[/!.]|\[ *)(?:{_OPEN}|(?P<secret>{_SECRET}))(?!{LETTER})"
ROLL_COMMAND = re.compile(rf"{_ROLLS}(?: +(?:message|dice|input|expression|roll):| *:)?|(?<!\w)dice[+-]? *:")
_SECRET_COMMAND = re.compile(rf"(?:/|(?<!\w)[!.]){_SECRET}(?!{LETTER})")  # anywhere: a doubt falls on the private side
_CHAT_COMMAND = re.compile(rf'(?<![\w/])/(?:(?P<secret>{_WHISPER}) +(?:"[^"]*"|\[[^\[\]]*\]|[^ \[]+)|(?:{_SPEECH})\b)')
_ANY_COMMAND = re.compile(rf"\W*?(/{LETTER}+) ")
_FLAGS = re.compile(r" *(?:\([^()]*\) *)?(?P<flags>(?:(?:p|s|ul|nr) +)+)(?=[\d({\[]|d\d)")  # Dice Maiden's
_STRICT = re.compile(r"\[ *roll *:|dice")
_QUESTION = re.compile(r"\?\{[^{}|]*\|([^{}|,]*)\}")  # ?{Dice|5}
_NOISE = re.compile(
    r"^ *\d+[.)] +(?=/)"  # a command's place in a numbered list
    r"|&\{[^{}]*\}"  # &{template:default}
    r"|\|(?:no|)(?:dice|render|form)\b|\|text(?=\()"  # how Obsidian shows a roll
)
_NUMBERS_NAME = re.compile(r"\d( *\[[^\[\]]+\])(?=(?:[\d +)-]|\[[^\[\]]*\])*d\d)")  # (3[Might]+2)d10
_FIELD = re.compile(r"\{\{(?:(?P<name>name|title|label) *=|[^{}=]*=)?(?P<value>(?:\[\[.*?\]\]|[^{}]|\{[^{}]*\})*+)\}\}")


def cut_macros(cut: Cutting) -> None:
    """A question stands for its default answer, and a number's name for nothing."""
    for question in _QUESTION.finditer(cut.text):
        cut.drop(question.start(), question.start(1))
        cut.drop(question.end(1), question.end())
    for name in _NUMBERS_NAME.finditer(cut.text):
        cut.drop(*name.span(1))
    cut.drop_all(_NOISE)


def cut_template(cut: Cutting, dice: int) -> None:
    """Of a template's fields, the roll's own is kept, and the name, as a label."""
    for field in _FIELD.finditer(cut.text):
        if field["name"] or field.start() <= dice < field.end():
            cut.drop(field.start(), field.start("value"))
            cut.drop(field.end("value"), field.end())
        else:
            cut.drop(*field.span())


def cut_commands(cut: Cutting, end: int) -> bool:
    """Cut the commands before `end`, note what they say about secrecy, and tell whether there were any."""
    before = cut.text[:end]
    commands = [*ROLL_COMMAND.finditer(before), *_CHAT_COMMAND.finditer(before)]
    cut.private = any(command["secret"] for command in commands) or bool(_SECRET_COMMAND.search(cut.text))
    for command in commands:
        cut.strict = bool(_STRICT.match(command[0])) or (False if command[0].startswith("/") else None)
        cut.drop(*command.span())
        if command.re is ROLL_COMMAND and (flags := _FLAGS.match(cut.text, command.end())):
            cut.private |= "p" in flags["flags"]
            cut.drop(*flags.span("flags"))
    if unknown := _ANY_COMMAND.match(cut.text[:end]):
        span = cut.source.span(*unknown.span(1))
        message = "{} is not a command that Handful knows. Is the roll for everyone, or private?"
        raise cut.misread(message, *unknown.span(1), Mend(span, "/roll"), Mend(span, "/gmroll"))
    return bool(commands)
