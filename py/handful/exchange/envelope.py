"""Bytes as one field of an address, and back again from whatever a chat app made of it.

    <kind>=<format: 1 character><bytes in the body: 4><body><CRC-32 of all before it: 6>

All of it is in base 62. Base64url would be no shorter, and has `_` and `-`, which chat apps read as italics, join into
dashes, and leave off the end of a link. Knowing the length tells a link that was cut from one that was altered, and
shows where it ends among other words. Every format to come keeps this layout, so that any version can tell a newer
link from a damaged one.
"""

import re
from binascii import crc32
from collections.abc import Collection
from functools import reduce
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from handful.core import limits
from handful.core.errors import Refusal

FORMAT = "1"
_DIGITS = digits + ascii_uppercase + ascii_lowercase
_BLOCK_BYTES, _BLOCK_DIGITS = 32, 43  # 62 ** 43 is just over 256 ** 32
_HEAD, _CHECK = 5, 6
_MAX_BYTES = 1_000_000  # browsers refuse an address of 2 MB
_AGAIN = "Ask for it to be sent again."
_RELOAD = "Reload Handful to update it, then try again."


def too_large(what: str) -> Refusal:
    return Refusal(what, f"This {what} holds more than the limit of {limits.IMPORT_BYTES // 10**6} MB.")


def newer(what: str) -> Refusal:
    return Refusal(what, f"This {what} was made by a newer version of Handful. {_RELOAD}")


def altered() -> Refusal:
    return Refusal("link", f"This link was altered on its way here. {_AGAIN}")


def _written(number: int, width: int) -> str:
    return "".join(_DIGITS[number // 62**place % 62] for place in reversed(range(width)))


def _number(text: str) -> int:
    return reduce(lambda number, digit: number * 62 + _DIGITS.index(digit), text, 0)


def _width(size: int) -> int:
    return -(-size * _BLOCK_DIGITS // _BLOCK_BYTES)


def _checksum(kind: str, text: str) -> str:
    return _written(crc32(f"{kind}={text}".encode()), _CHECK)


def seal(kind: str, body: bytes) -> str:
    """
    >>> seal("note", b"hello")
    'note=100057tQLFHz24TBsM'
    """
    if len(body) > _MAX_BYTES:
        raise Refusal("link", "That is too much for a link. Send a backup file instead.")
    blocks = (body[start : start + _BLOCK_BYTES] for start in range(0, len(body), _BLOCK_BYTES))
    text = FORMAT + _written(len(body), _HEAD - 1)
    text += "".join(_written(int.from_bytes(block), _width(len(block))) for block in blocks)
    return f"{kind}={text}{_checksum(kind, text)}"


def _body(text: str) -> bytes:
    blocks = (text[start : start + _BLOCK_DIGITS] for start in range(0, len(text), _BLOCK_DIGITS))
    try:
        return b"".join(_number(block).to_bytes(len(block) * _BLOCK_BYTES // _BLOCK_DIGITS) for block in blocks)
    except OverflowError:
        raise altered() from None


def _find(link: str, kinds: Collection[str]) -> tuple[str, str]:
    """The field's kind, and its text without the line breaks, quoting and escapes that it picked up."""
    text = "".join(link.split())
    for _ in range(3):  # each app that passes a link on may encode it once more
        text = unquote(text)
    text = re.sub("[^0-9A-Za-z#/?&;=]", "", text)
    fragment = text[text.find("#/") + 1 :]
    if found := re.search(rf"(?:^|[?&;])({'|'.join(kinds)})=([^?&]*)", fragment):
        return found[1], re.sub("[#/;=]", "", found[2])
    if re.match(r"/open\?\w+=\w{11}", fragment):
        raise Refusal("link", f"This link was altered, or made by a newer version of Handful. {_RELOAD}")
    raise Refusal("link", f"This isn’t a whole Handful link: it may have been cut short. {_AGAIN}")


def unseal(link: str, kinds: Collection[str]) -> tuple[str, bytes]:
    """The kind and the body of the field in a link, or in a message that holds one.

    >>> unseal("See <https://example.org/#/open?note=100057tQL\\nFHz24TBsM>.", ["note"])
    ('note', b'hello')
    """
    if len(link) > limits.IMPORT_BYTES:
        raise too_large("link")
    kind, text = _find(link, kinds)
    size = _number(text[1:_HEAD])
    end = _HEAD + _width(size)
    if size > _MAX_BYTES:
        raise altered()
    if len(text) < end + _CHECK:
        raise Refusal("link", "This link was cut short. Copy the whole of it, or ask for it to be sent again.")
    sound = text[end : end + _CHECK] == _checksum(kind, text[:end])
    if text[0] != FORMAT:
        raise (
            newer("link") if sound else Refusal("link", f"This link was altered, or is from a newer version. {_AGAIN}")
        )
    if not sound:
        raise altered()
    return kind, _body(text[_HEAD:end])
