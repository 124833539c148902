"""Text stays text. HTML is read back by a real parser, and the other formats by their own rules for escapes."""

import html
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handful.core.errors import Refusal
from handful.core.words import one_line
from handful.present.markup import FORMATS, JOINER
from handful.present.wiki_blocks import Link

PIECES = [
    *"[]{}|<>&*_~`#=!:;'\"\\/^%$@-+.() \n\r\t\u2028\u202ea1",
    *(
        "{{",
        "]]",
        "~~~~",
        "</nowiki>",
        "%%",
        "[/td]",
        "[b]",
        "<b>",
        "&amp;",
        "http://a.example",
        "www.",
        "ISBN 1",
        "2x4",
        "LOL",
    ),
]
typed = st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=20)
ADDRESS = "https://dice.example/#/roll?rules=story&dice=4"


def assert_shows(shown, text):
    assert shown.replace(JOINER, "") == one_line(text).replace(JOINER, "")


@given(typed)
def test_html(text):
    shown, tags = [], []
    parser = HTMLParser()
    parser.handle_data, parser.handle_starttag = shown.append, lambda tag, _: tags.append(tag)
    parser.feed(FORMATS["html"].paragraph(Link(text, ADDRESS + text)))
    assert tags == ["p", "a"]
    assert_shows("".join(shown), text)
    assert "[[" not in "".join(shown)


@given(typed)
def test_markdown(text):
    written = FORMATS["markdown"].text(text)
    assert_shows(re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", written), text)
    bare = re.sub(r"\\.", "e", written)
    assert not re.search(r"[\\`*_\[\]<>#|~&$\n]|==|%%|://|www\.|@|\.[a-z]|^[-+]|^\d+[.)](?!\d)", bare)


@given(typed)
def test_mediawiki(text):
    written = FORMATS["mediawiki"].text(text)
    assert_shows(html.unescape(written), text)
    assert not re.search(r"[<>&\[\]{}|'~=*#:;!_\n]|^[- ]|ISBN \d", re.sub(r"&#\d+;", "e", written))


@given(typed)
def test_dokuwiki(text):
    written = FORMATS["dokuwiki"].text(text)
    assert_shows(re.sub("<nowiki>(.*?)</nowiki>", r"\1", written), text)
    assert not re.search(r"[^\w ,.:%’·→–]|_|%%|\.\.|:\S|www\.\S|\dx\d|LOL", re.sub("<nowiki>.*?</nowiki>", "", written))
    link = FORMATS["dokuwiki"].link(text, ADDRESS + text)
    labels = re.findall(r"\[\[[^|]*\|(.*?)]](?!])", link)
    assert "".join(labels) == one_line(text)
    assert not any("{{" in label for label in labels)


@pytest.mark.parametrize("name", ["bbcode", "worldanvil"])
@given(typed)
def test_bbcode(name, text):
    written = FORMATS[name].text(text)
    assert_shows(written, text)
    assert not re.search(rf"\[(?!{JOINER})|://|www\.|@\w|\n", written)


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("markdown", f"| Who | Roll |\n| --- | --- |\n| A\\|B | [57.7%]({ADDRESS}) |"),
        ("mediawiki", f'{{| class="wikitable"\n! Who !! Roll\n|-\n| A&#124;B || [{ADDRESS} 57.7%]\n|}}'),
        ("dokuwiki", f"^ Who ^ Roll ^\n| <nowiki>A|B</nowiki> | [[{ADDRESS}|57.7%]] |"),
        (
            "bbcode",
            f"[table]\n[tr][th]Who[/th][th]Roll[/th][/tr]\n[tr][td]A|B[/td][td][url={ADDRESS}]57.7%[/url][/td][/tr]\n[/table]",
        ),
    ],
)
def test_a_table(name, table):
    assert FORMATS[name].table([["Who", "Roll"], ["A|B", Link("57.7%", ADDRESS)]]) == table


@pytest.mark.parametrize("markup", FORMATS.values(), ids=FORMATS)
def test_a_heading_is_one_line_and_a_link_is_to_the_web(markup):
    assert "\n" not in markup.heading("One\n\nTwo")
    assert "/a%20%5D%7C%29%22%7E" in markup.link("x", 'https://dice.example/a ]|)"~')
    with pytest.raises(Refusal, match="https://"):
        markup.link("x", "javascript:alert(1)")


def test_world_anvil_has_its_own_form_of_link():
    assert FORMATS["worldanvil"].link("Sneak", ADDRESS) == f"[url:{ADDRESS}]Sneak[/url]"
