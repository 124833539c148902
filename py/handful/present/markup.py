"""Writing for wikis. Every method takes plain text, and what it returns shows that text and does nothing else.

Text is first put on one line. Where a format has no escape for a construct, an invisible word joiner breaks it up.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from handful.core.errors import Refusal
from handful.core.words import one_line, quoted

JOINER = "\u2060"
_UNSAFE_IN_ADDRESS = re.compile(r"[^A-Za-z0-9:/?#&=%.,;+@_-]|(?<=_)_")


@dataclass(frozen=True)
class Link:
    label: str
    address: str


Cell = str | Link


def _address(address: str) -> str:
    """A web address with nothing in it that any of the formats reads as markup."""
    if not address.lower().startswith(("http://", "https://")):
        raise Refusal("address", f"A link must start with https:// or http://, and this one is {quoted(address)}.")
    return _UNSAFE_IN_ADDRESS.sub(
        lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace")), address
    )


def _entities(active: str, text: str) -> str:
    return re.sub(active, lambda found: f"&#{ord(found[0])};", text)


def _broken_after(pattern: str, text: str) -> str:
    return re.sub(pattern, rf"\g<0>{JOINER}", text, flags=re.IGNORECASE)


class Markup(ABC):
    """One wiki format. Blocks (a heading, a table, a paragraph) are to be joined with a blank line."""

    name: str

    @abstractmethod
    def text(self, text: str) -> str: ...

    @abstractmethod
    def link(self, label: str, address: str) -> str: ...

    @abstractmethod
    def heading(self, text: str) -> str: ...

    @abstractmethod
    def _table(self, head: list[str], body: list[list[str]]) -> list[str]: ...

    def paragraph(self, *parts: Cell) -> str:
        return " ".join(map(self._cell, parts))

    def table(self, rows: Sequence[Sequence[Cell]]) -> str:
        """The first row is the head."""
        head, *body = ([self._cell(cell) for cell in row] for row in rows)
        return "\n".join(self._table(head, body))

    def _cell(self, cell: Cell) -> str:
        return self.link(cell.label, cell.address) if isinstance(cell, Link) else self.text(cell)


class _Markdown(Markup):
    name = "Markdown"
    # Beyond CommonMark: tables, strikethrough, bare links and emoji, and Obsidian's maths, highlights and comments.
    _ACTIVE = re.compile(r"[\\`*_{}\[\]<>#|~&$^=@]|^[-+]|:(?=\S)|%(?=%)|(?<=%)%|(?<=[wW]{3})\.|\.(?=[^\W\d])|!$")

    def text(self, text: str) -> str:
        escaped = re.sub(r"^(\d+)([.)])(?!\d)", r"\1\\\2", self._ACTIVE.sub(r"\\\g<0>", one_line(text)))
        return _broken_after(r"@(?=\S)", escaped)  # mentions and mail addresses are found after escapes are read

    def link(self, label: str, address: str) -> str:
        # Only an & that starts an entity is changed, so that the address can still be copied from the source.
        address = re.sub(r"&(?=#?\w+;)", "&amp;", _address(address))
        return f"[{self.text(label)}]({address})"

    def heading(self, text: str) -> str:
        return f"## {self.text(text)}"

    def _table(self, head: list[str], body: list[list[str]]) -> list[str]:
        return [f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body)]


class _MediaWiki(Markup):
    name = "MediaWiki"

    def text(self, text: str) -> str:
        return _entities(r"[<>&\[\]{}|'~=*#:;!_]|^[-+]|(?<=ISBN) |(?<=PMID) |(?<=RFC) ", one_line(text))

    def link(self, label: str, address: str) -> str:
        return f"[{_address(address)} {self.text(label)}]"

    def heading(self, text: str) -> str:
        return f"== {self.text(text)} =="

    def _table(self, head: list[str], body: list[list[str]]) -> list[str]:
        rows = (f"|-\n| {' || '.join(row)}" for row in body)
        return ['{| class="wikitable"', f"! {' !! '.join(head)}", *rows, "|}"]


class _DokuWiki(Markup):
    name = "DokuWiki"
    _INERT = re.compile(r"(?!.*\d[xX]\d)(?:[^\W_]|[ ,]|(?<=\d)\.(?=\d)|(?<=\d)%)*")

    def text(self, text: str) -> str:
        text = one_line(text)
        if self._INERT.fullmatch(text):
            return text
        return "<nowiki>" + text.replace("</", "<</nowiki><nowiki>/") + "</nowiki>"

    def link(self, label: str, address: str) -> str:
        # A label is shown as written, unless it ends the link or is an image.
        label = _broken_after(r"[\]{]", one_line(label))
        return f"[[{_address(address)}|{label}]]"

    def heading(self, text: str) -> str:
        # So is a heading, in which <nowiki> would show.
        return f"===== {_broken_after('=', one_line(text))} ====="

    def _table(self, head: list[str], body: list[list[str]]) -> list[str]:
        return [f"^ {' ^ '.join(head)} ^", *(f"| {' | '.join(row)} |" for row in body)]


class _BBCode(Markup):
    name = "BBCode"

    def text(self, text: str) -> str:
        # No escape is common to all boards: [noparse], [plain] and entities each show as written on some.
        return _broken_after(r"\[|[@:](?=\S)|www(?=\.)|<(?=[a-z/!?])", one_line(text))

    def link(self, label: str, address: str) -> str:
        return f"[url={_address(address)}]{self.text(label)}[/url]"

    def heading(self, text: str) -> str:
        return f"[b]{self.text(text)}[/b]"

    def _table(self, head: list[str], body: list[list[str]]) -> list[str]:
        rows = [[f"[th]{cell}[/th]" for cell in head], *([f"[td]{cell}[/td]" for cell in row] for row in body)]
        return ["[table]", *(f"[tr]{''.join(row)}[/tr]" for row in rows), "[/table]"]


class _Html(Markup):
    name = "HTML"

    def text(self, text: str) -> str:
        # Foundry finds [[rolls]] and @Links[…] in the parsed text, and Kanka finds [mentions] in the source.
        return _entities(r"""[<>&"'\[\]]""", _broken_after(r"\[(?=\[)|@(?=\w+\[)|:(?=//)", one_line(text)))

    def link(self, label: str, address: str) -> str:
        return f'<a href="{_address(address).replace("&", "&amp;")}">{self.text(label)}</a>'

    def heading(self, text: str) -> str:
        return f"<h2>{self.text(text)}</h2>"

    def paragraph(self, *parts: Cell) -> str:
        return f"<p>{super().paragraph(*parts)}</p>"

    def _table(self, head: list[str], body: list[list[str]]) -> list[str]:
        rows = [[f'<th scope="col">{cell}</th>' for cell in head], *([f"<td>{c}</td>" for c in row] for row in body)]
        return ["<table>", *(f"  <tr>{''.join(row)}</tr>" for row in rows), "</table>"]


FORMATS: dict[str, Markup] = {
    markup.name.lower(): markup for markup in (_Markdown(), _MediaWiki(), _DokuWiki(), _BBCode(), _Html())
}
