"""Any JSON value in few bytes, and exactly the same value back.

Each value starts with one byte: three bits of `Tag`, and five of a number that goes on in a varint if it is 31 or more.
A text, an id or an object's list of keys is spelled out once and referred to from then on. Texts are kept apart from
the structure, a line each, where they compress better.
"""

import json
import re
from collections.abc import Sized
from enum import IntEnum
from io import BytesIO, StringIO
from typing import Any

from handful.core import limits
from handful.exchange.envelope import altered, too_large
from handful.exchange.squeeze import read_varint, squeeze, take, unsqueeze, varint
from handful.exchange.vocabulary import SHAPES, WORDS

_ID = re.compile(r"([0-9a-f]{10})-([1-9][0-9]{0,8})")
_SMALL = 31
_MAX_DEPTH = 20
_VALUE_BYTES = 50  # about what one value takes in memory, and so what it counts for against the limit
_CONTAINER_BYTES = 200


class Tag(IntEnum):
    """What the number means."""

    WHOLE = 0  # itself
    NEGATIVE = 1  # its opposite
    WORD = 2  # a place in WORDS
    SEEN = 3  # a place among the texts and ids so far
    LIST = 4  # how many values follow
    OBJECT = 5  # 0, and a list of keys follows; or 1 + a place among SHAPES and the lists so far. Then the values
    ID = 6  # 0, and a writer's 5 bytes follow; or 1 + a place among the writers so far. Then the step from its last id
    LINE = 7  # the next line of text: 0 as it stands, 1 as JSON


class _Packer:
    def __init__(self) -> None:
        self.structure = bytearray()
        self.lines: list[str] = []
        self._seen: dict[str, int] = {}
        self._shapes = {keys: place for place, keys in enumerate(SHAPES)}
        self._writers: dict[str, tuple[int, int]] = {}

    def _head(self, tag: Tag, number: int) -> None:
        self.structure.append(tag << 5 | min(number, _SMALL))
        if number >= _SMALL:
            self.structure += varint(number - _SMALL)

    def value(self, value: Any) -> None:
        if type(value) is int and abs(value) < 2**64:
            self._head(Tag.NEGATIVE if value < 0 else Tag.WHOLE, abs(value))
        elif type(value) is list:
            self._head(Tag.LIST, len(value))
            for each in value:
                self.value(each)
        elif type(value) is dict:
            self._object(value)
        elif type(value) not in (int, float) and value in WORDS:
            self._head(Tag.WORD, WORDS.index(value))
        elif type(value) is str and "\n" not in value:
            self._text(value)
        else:
            self._head(Tag.LINE, 1)
            self.lines.append(json.dumps(value))

    def _object(self, value: dict[str, Any]) -> None:
        keys = tuple(value)
        self._head(Tag.OBJECT, self._shapes.get(keys, -1) + 1)
        if keys not in self._shapes:
            self._shapes[keys] = len(self._shapes)
            self.value(list(keys))
        for each in value.values():
            self.value(each)

    def _text(self, text: str) -> None:
        if text in self._seen:
            self._head(Tag.SEEN, self._seen[text])
            return
        self._seen[text] = len(self._seen)
        if id_ := _ID.fullmatch(text):
            self._id(id_[1], int(id_[2]))
        else:
            self._head(Tag.LINE, 0)
            self.lines.append(text)

    def _id(self, writer: str, counter: int) -> None:
        place, last = self._writers.get(writer, (0, 0))
        self._head(Tag.ID, place)
        if not place:
            self.structure += bytes.fromhex(writer)
        self._writers[writer] = place or len(self._writers) + 1, counter
        self.value(counter - last)


class _Unpacker:
    def __init__(self, structure: bytes, text: str) -> None:
        self._structure = BytesIO(structure)
        self._text = StringIO(text, newline="\n")
        self._seen: list[str] = []
        self._shapes = list(SHAPES)
        self._writers: list[tuple[str, int]] = []
        self._room = limits.IMPORT_BYTES

    def _spend(self, size: int) -> None:
        """A few bytes can refer to a long text many times over, so it is what they stand for that counts."""
        self._room -= size
        if self._room < 0:
            raise too_large("link")

    def value(self, depth: int) -> Any:
        tag, number = divmod(take(self._structure, 1)[0], 32)
        if number == _SMALL:
            number += read_varint(self._structure)
        if depth > _MAX_DEPTH:
            raise altered()
        match tag:
            case Tag.WHOLE | Tag.NEGATIVE:
                return number if tag == Tag.WHOLE else -number
            case Tag.WORD:
                return WORDS[number]
            case Tag.SEEN:
                self._spend(len(self._seen[number]))
                return self._seen[number]
            case Tag.LIST:
                return self._list(number, depth)
            case Tag.OBJECT:
                self._spend(_CONTAINER_BYTES)
                return {key: self.value(depth + 1) for key in self._keys(number, depth)}
            case Tag.LINE if number:
                return self._scalar()
        self._seen.append(self._id(number, depth) if tag == Tag.ID else self._line())
        return self._seen[-1]

    def _list(self, size: int, depth: int) -> list[Any]:
        """A list of small numbers, such as a throw or a run of closed tokens, is its own bytes."""
        self._spend(_CONTAINER_BYTES)
        start = self._structure.tell()
        if max(heads := take(self._structure, size), default=0) < _SMALL:
            return list(heads)
        self._structure.seek(start)
        return [self.value(depth + 1) for _ in range(size)]

    def _line(self) -> str:
        line = self._text.readline()
        if not line.endswith("\n"):
            raise altered()
        self._spend(len(line))
        return line[:-1]

    def _scalar(self) -> Any:
        line = self._line()
        if line.lstrip().startswith(("[", "{")):
            raise altered()
        try:
            return json.loads(line)
        except ValueError:
            raise altered() from None

    def _keys(self, place: int, depth: int) -> tuple[str, ...]:
        if not place:
            keys = self.value(depth + 1)
            if type(keys) is not list or any(type(key) is not str for key in keys):
                raise altered()
            self._shapes.append(tuple(keys))
        self._spend(sum(map(len, self._shapes[place - 1])))
        return self._shapes[place - 1]

    def _id(self, place: int, depth: int) -> str:
        if not place:
            self._writers.append((take(self._structure, 5).hex(), 0))
        (writer, last), step = self._writers[place - 1], self.value(depth + 1)
        if type(step) is not int or abs(step) >= 10**9:
            raise altered()
        self._writers[place - 1] = writer, last + step
        return f"{writer}-{last + step}"


def _check_size(structure: Sized) -> None:
    if len(structure) * _VALUE_BYTES > limits.IMPORT_BYTES:
        raise too_large("link")


def pack(value: Any) -> bytes:
    packer = _Packer()
    packer.value(value)
    _check_size(packer.structure)
    return squeeze(bytes(packer.structure), "".join(f"{line}\n" for line in packer.lines))


def unpack(body: bytes) -> Any:
    """
    >>> unpack(pack({"name": "Åsa", "later": [1.5, -2, None, "two\\nlines"]}))
    {'name': 'Åsa', 'later': [1.5, -2, None, 'two\\nlines']}
    """
    structure, text = unsqueeze(body)
    _check_size(structure)
    try:
        return _Unpacker(structure, text).value(0)
    except IndexError:
        raise altered() from None
