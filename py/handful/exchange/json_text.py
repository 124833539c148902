"""JSON from elsewhere, read with a bound on depth and memory.

Deep nesting overflows a browser's stack before Python can raise RecursionError, and that is the end of the worker.
"""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import accumulate

MAX_DEPTH = 50
MAX_VALUE = 500_000  # characters: the largest event, however it is indented and escaped

_RUN = 100_000  # characters: more than any event takes on one line
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_SIGNS = bytes(byte for byte in range(256) if byte not in b'[]{}"')
_BLANK = re.compile(r"[ \t\r\n]*")
_decode = json.JSONDecoder().raw_decode


def too_deep(text: str) -> bool:
    """
    >>> too_deep("[" * 99), too_deep(json.dumps(['"' + "[" * 99]))
    (True, False)
    """
    signs = text.replace("\\\\", "").replace('\\"', "").encode().translate(_STEPS, _NOT_SIGNS)
    steps = b"".join(signs.replace(b'""', b"").split(b'"')[::2])
    return MAX_DEPTH in accumulate(memoryview(steps).cast("b"))


class NotJson(Exception):
    """`cut_short` says that the text ends before its brackets close."""

    def __init__(self, line: int, column: int, cut_short: bool) -> None:
        self.line, self.column, self.cut_short = line, column, cut_short


class Reader:
    """Walks through a file's outer objects and lists, holding only a little of its text at a time.

    >>> reader = Reader(b'{"dice": [7, 10]}')
    >>> [(name, list(reader.values())) for name in reader.fields()]
    [('dice', [7, 10])]
    """

    def __init__(self, file: bytes) -> None:
        self._file, self._read = file, 0
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(file))()
        self._text, self._at = "", 0
        self._line = self._column = 1  # where `_text` begins

    def _place(self, at: int) -> tuple[int, int]:
        breaks = self._text.count("\n", 0, at)
        return self._line + breaks, at - self._text.rfind("\n", 0, at) if breaks else self._column + at

    def _fault(self, at: int) -> NotJson:
        return NotJson(*self._place(at), cut_short=self._file.count(b"{") > self._file.count(b"}"))

    def _read_on(self) -> None:
        more = self._file[self._read : self._read + MAX_VALUE]
        self._read += len(more)
        self._line, self._column = self._place(self._at)
        self._text = self._text[self._at :] + self._decoder.decode(more, final=self._read == len(self._file))
        self._at = 0
        if too_deep(self._text):
            raise ValueError("It is nested too deeply.")

    def peek(self) -> str:
        """The next character that isn't blank, or "" at the end. Any value that starts there is in hand."""
        while True:
            self._at = _BLANK.match(self._text, self._at).end()  # type: ignore[union-attr]
            if len(self._text) - self._at >= MAX_VALUE or self._read == len(self._file):
                return self._text[self._at : self._at + 1]
            self._read_on()

    def take(self, *signs: str) -> str:
        if (sign := self.peek()) not in signs:
            raise self._fault(self._at)
        self._at += len(sign)
        return sign

    def value(self) -> object:
        self.peek()
        try:
            value, self._at = _decode(self._text, self._at)
        except json.JSONDecodeError as error:
            raise self._fault(error.pos) from None
        return value

    def _run(self) -> list[object]:
        """The objects that come next in a list, if each ends a line."""
        self.peek()
        end = max(self._at, self._text.rfind("},\n", self._at, self._at + _RUN) + 1)
        try:
            run: list[object] = json.loads(f"[{self._text[self._at : end]}]")
        except json.JSONDecodeError:
            return []
        self._at = end
        return run

    def values(self) -> Iterator[object]:
        """A list's items. While they stand one to a line, many are parsed at once, and so share their keys."""
        in_runs = True
        for _ in self._items("[", "]"):
            run = self._run() if in_runs else []
            in_runs = bool(run)
            yield from run or [self.value()]

    def _items(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each item, for the caller to read it."""
        self.take(opening)
        sign = self.take(closing) if self.peek() == closing else ","
        while sign == ",":
            yield
            sign = self.take(",", closing)

    def fields(self) -> Iterator[str]:
        """Gives each name, for the caller to read its value."""
        for _ in self._items("{", "}"):
            if self.peek() != '"':
                raise self._fault(self._at)
            name = str(self.value())
            self.take(":")
            yield name
