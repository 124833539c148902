"""What an export is made of, before it is written in any format. Every string here is plain text."""

from collections.abc import Sequence
from typing import NamedTuple


class Link(NamedTuple):
    label: str
    address: str


class Strong(NamedTuple):
    text: str


Span = str | Link | Strong


class Heading(NamedTuple):
    text: str
    level: int = 2  # the wiki's own title for the page is level 1


class Paragraph(NamedTuple):
    spans: Sequence[Span]  # written with a space between each


class Bullets(NamedTuple):
    items: Sequence[Sequence[Span]]


class Rows(NamedTuple):
    """A table, of which the first row is the head."""

    rows: Sequence[Sequence[Span]]


Block = Heading | Paragraph | Bullets | Rows


def paragraph(*spans: Span) -> Paragraph:
    return Paragraph([span for span in spans if span])


def one_level_down(blocks: Sequence[Block]) -> list[Block]:
    return [Heading(block.text, block.level + 1) if isinstance(block, Heading) else block for block in blocks]
