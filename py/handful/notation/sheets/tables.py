"""Tables, from a wiki or a spreadsheet. A table starts at a row of headings, which say which way it runs."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from handful.core.words import name_key
from handful.notation.sheets.entries import entry, is_rating, items
from handful.notation.sheets.literal import hidden, with_quotes_hidden
from handful.notation.sheets.markup import CELL, Line, plain
from handful.notation.sheets.party import is_nothing
from handful.notation.sheets.vocabulary import OWN_NAMES, RATING_WORDS, Label, label_of

_SPACES = "  "
_SEPARATORS = (CELL, "\t", "|", ";", ",", _SPACES)
_LISTS = ("attributes", "skills", "gear", "advantages", "disadvantages")
_LINES_IN_A_ROW = 60
_FIRST_LINES = 12  # enough to tell a table from a list
_WIDEST = 300

Row = list[str]


@dataclass(frozen=True)
class Fact:
    """What one cell says. With no `owner` it is about the character whom the table stands under."""

    owner: str | None
    label: Label | None = None
    text: str = ""
    problem: str = ""


def _cells(lines: Sequence[Line], at: int, separator: str) -> tuple[Row, int]:
    """A row, and how many lines it takes: a spreadsheet's cell may hold line breaks."""
    text, taken = lines[at].text, 1
    if text.startswith(CELL):
        cells = text.split(CELL)[1:]
    elif separator == "|" and text.startswith(("|", "^")):
        cells = re.split(r"[|^]", text[1:].rstrip().removesuffix("|").removesuffix("^"))
    elif separator == _SPACES or not text:
        cells = re.split(r" {2,}", text)
    else:
        source = (f"{lines[each].text}\n" for each in range(at, min(at + _LINES_IN_A_ROW, len(lines))))
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = [cell.strip().replace("\n", "; ") for cell in next(reader)], reader.line_num
        except csv.Error:  # a quotation mark that is only part of a name
            cells = text.split(separator)
    # Cells past the widest that a sheet could fill are kept together, to be reported as one.
    return [plain(cell) for cell in (*cells[:_WIDEST], " ".join(cells[_WIDEST:]))][: len(cells)], taken


def _is_head(row: Row, separator: str) -> bool:
    filled = [cell for cell in row if cell]
    if len(filled) < (3 if separator == _SPACES else 2):
        return False
    if any(is_rating(cell) or ":" in cell.rstrip(":") for cell in filled):
        return False
    if any(label_of(cell) == "name" for cell in filled):
        return not any(entry(cell).rating is not None for cell in filled)
    if label_of(filled[0]) in _LISTS and any(name_key(cell) in RATING_WORDS for cell in filled):
        return True
    return name_key(filled[0]) in ("skill", "attribute", "skills", "attributes") or not row[0]


def _rows(lines: Sequence[Line], at: int, separator: str) -> Iterator[tuple[Row, int]]:
    """Each row, with the line after it. A line of one cell is a row only if ratings follow in a full one."""
    width = 0
    while at < len(lines) and not lines[at].heading:
        if lines[at].text.startswith(CELL) and separator != CELL:
            return
        row, taken = _cells(lines, at, separator)
        at, width = at + taken, width or len(row)
        if len(row) == 1:
            below = _cells(lines, at, separator)[0] if at < len(lines) else []
            if width < 3 or len(below) != width or not any(map(is_rating, below)):
                return
        if separator in (",", ";") and ":" in row[0].rstrip(":"):
            return
        yield row, at


def _table(lines: Sequence[Line], at: int, separator: str) -> tuple[list[Row], int]:
    """Empty rows don't end a table, unless other headings follow them."""
    rows, end = list[Row](), at
    for row, after in _rows(lines, at, separator):
        if not rows and not _is_head(row, separator):
            break
        titled = _names_column(row) is not None or label_of(row[0]) in _LISTS
        if len(rows) > 1 and lines[end].gap and titled and _is_head(row, separator):
            break
        if separator == _SPACES and rows and len(row) not in (1, len(rows[0])):
            row = [""] * len(rows[0]) + [" ".join(row)]  # there is no telling which cell is empty
        rows.append(row)
        end = after
    return [row for index, row in enumerate(rows) if index == 0 or row != rows[0]], end


def table_at(lines: Sequence[Line], at: int) -> tuple[list[Row], int] | None:
    """The table that starts at this line, if one does, and the line after it."""
    for separator in () if lines[at].bullet else _SEPARATORS:
        rows, _ = _table(lines[at : at + _FIRST_LINES], 0, separator)
        rated = any(is_rating(cell) for row in rows for cell in row)
        if len(rows) > 1 and (rated or _names_column(rows[0]) is not None):
            return _table(lines, at, separator)
    return None


def _names_column(head: Row) -> int | None:
    return next((index for index, cell in enumerate(head) if label_of(cell) == "name"), None)


def _known(cells: Sequence[str]) -> bool:
    return any(label_of(cell) in _LISTS or name_key(cell) in OWN_NAMES for cell in cells)


def _literal(name: str) -> str:
    return f"“{hidden(name.replace('”', '””'))}”"


def _cell(owner: str | None, heading: str, cell: str, label: Label | None) -> Iterator[Fact]:
    if is_nothing(cell):
        return
    if own := label_of(heading):
        listed = items(with_quotes_hidden(cell)) if own in _LISTS else [cell if own == "role" else f"{heading}: {cell}"]
        yield from (Fact(owner, own, item) for item in listed)
    elif not heading:
        yield Fact(owner, text=cell, problem="Its column has no heading.")
    elif is_rating(cell):
        yield Fact(owner, label, f"{heading} {cell}")
    else:
        yield Fact(owner, text=f"{heading}: {cell}", problem="That is not a rating.")


def _row_for_each_character(head: Row, body: list[Row], names: int, label: Label | None) -> Iterator[Fact]:
    for row in body:
        if not row[names] or label_of(row[names]) == "notes":
            yield Fact(None, text=" ".join(row), problem="This row has no character’s name.")
            continue
        owner = _literal(row[names])
        yield Fact(owner)
        for index, (heading, cell) in enumerate(zip(head, row, strict=True)):
            if index != names:
                yield from _cell(owner, heading, cell, label)


def _row_for_each_entry(head: Row, body: list[Row], ratings: int, label: Label | None) -> Iterator[Fact]:
    lists = [index for index, cell in enumerate(head) if label_of(cell) in _LISTS]
    names = _names_column(head)
    first = lists[0] if lists else names or 0
    owners, part = (names, label_of(head[first])) if lists else (None, label)
    ties = next((index for index in lists[1:] if label_of(head[index]) == "attributes"), None)
    if part == "attributes" and len(lists) > 1 and label_of(head[lists[1]]) == "skills":
        first, ties, part = lists[1], first, "skills"
    owner = None
    for row in body:
        owner = _literal(row[owners]) if owners is not None and row[owners] else owner
        tie = f" ({row[ties]})" if ties is not None and not is_nothing(row[ties]) else ""
        yield Fact(owner, part, f"{row[first]}{tie} {row[ratings]}".strip())
    for index, heading in enumerate(head):
        if index not in (first, owners, ties, ratings) and any(row[index] for row in body):
            yield Fact(
                None,
                text=heading or next(row[index] for row in body if row[index]),
                problem="This column has no place on a sheet.",
            )


def facts(rows: list[Row], label: Label | None) -> Iterator[Fact]:
    """`label` is that of the heading above the table."""
    width = max(map(len, rows))
    columns = [column for column in zip(*(row + [""] * (width - len(row)) for row in rows), strict=True) if any(column)]
    head, *body = map(list, zip(*columns, strict=True))
    names, side = _names_column(head), [row[0] for row in body]
    ratings = next((index for index, cell in enumerate(head) if name_key(cell) in RATING_WORDS), None)
    of_entries = label in _LISTS or len(head) == 2 or any(label_of(cell) == "skills" for cell in head) or names is None
    if ratings is not None and of_entries:
        yield from _row_for_each_entry(head, body, ratings, label)
    elif (names is None and label_of(head[0]) in _LISTS) or (not names and _known(side) and not _known(head[1:])):
        turned = [list(column) for column in columns]
        own = label_of(head[0])
        yield from _row_for_each_character(
            ["", *side], turned[1:], 0, own if own in _LISTS and not _known(side) else None
        )
    elif names is not None or _known(head):
        yield from _row_for_each_character(head, body, names or 0, label)
    else:
        problem = "Put “Name” above the characters’ names, or “Skill” above the skills."
        yield from (Fact(None, text=" ".join(row), problem=problem) for row in (head, *body))
