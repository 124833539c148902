"""Hiding a stretch of text from the patterns that would read it as markup or as punctuation.

Each of its bytes becomes a lone surrogate, which pasted text has been cleared of and which no pattern here matches.
"""

import re

from handful.core.words import one_line

_FIRST = 0xDC00
_HIDDEN = re.compile("[\udc00-\udcff]+")
_QUOTED = re.compile(r'(?<![^\s,;:(|])(?:“((?:[^”]|””){1,200})”|"([^"]{1,200})")')
_WHOLLY_QUOTED = re.compile('[“"]([\udc00-\udcff]+)[”"]')


def hidden(text: str) -> str:
    return "".join(chr(_FIRST + byte) for byte in shown(text).encode())


def shown(text: str) -> str:
    """
    >>> shown(f"a {hidden('*b*')}")
    'a *b*'
    """
    return _HIDDEN.sub(lambda run: bytes(ord(each) - _FIRST for each in run[0]).decode(), text)


def with_quotes_hidden(text: str) -> str:
    """What stands in quotation marks is a name, whatever it holds."""
    return _QUOTED.sub(lambda found: f"{found[0][0]}{hidden(found[1] or found[2])}{found[0][-1]}", text)


def unquoted(name: str) -> str:
    """
    >>> [unquoted(with_quotes_hidden(name)) for name in ('"Rope, long"', '"Lucky" Pete')]
    ['Rope, long', '"Lucky" Pete']
    """
    whole = _WHOLLY_QUOTED.fullmatch(name.strip())
    return one_line(shown(whole[1]).replace("””", "”") if whole else shown(name))
