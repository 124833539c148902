"""Checks for JSON, derived from the types that declare it. A check raises a Refusal that names the field at fault.

A type says what it can, and `Annotated` adds limits: `Annotated[int, number(0, 20)]`. In a TypedDict, `| None` means
that the writer may pass None to leave the field out. Checks let unknown fields pass, so that a later version can add
some; `unknown_fields` finds them.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Required, Union, get_args, get_origin, is_typeddict

from handful.core.errors import Refusal
from handful.core.words import UNPRINTABLE, listed, quoted

Check = Callable[[Any, str], None]  # takes a value of unknown shape, and its field's name


def _check(fits: Callable[[Any], object], wanted: str) -> Check:
    def check(value: object, field: str) -> None:
        if not fits(value):
            raise Refusal(field, f"“{field}” must be {wanted}, not {quoted(value)}.")

    return check


def number(least: int, most: int) -> Check:
    return _check(lambda value: type(value) is int and least <= value <= most, f"a whole number from {least} to {most}")


def matching(pattern: str, wanted: str) -> Check:
    match = re.compile(pattern).fullmatch
    return _check(lambda value: type(value) is str and match(value), wanted)


def line(most: int) -> Check:
    return _check(
        lambda value: type(value) is str and 0 < len(value) <= most and not UNPRINTABLE.search(value),
        f"one line of 1 to {most} characters",
    )


def sized(most: int, least: int = 0) -> Check:
    return _check(lambda value: type(value) is list and least <= len(value) <= most, f"a list of {least} to {most}")


_flag = _check(lambda value: type(value) is bool, "true or false")
_object = _check(lambda value: type(value) is dict, "an object")


def one_of(*options: bool | str) -> Check:
    if all(type(option) is bool for option in options):
        return _flag
    return _check(lambda value: value in options, listed([f"“{option}”" for option in options], "or"))


def record(checks: dict[str, Check], needed: tuple[str, ...] = ()) -> Check:
    def check(value: Any, field: str) -> None:
        _object(value, field)
        for name in needed:
            if name not in value:
                raise Refusal(name, f"“{field}” lacks its “{name}”.")
        for name, each in value.items():
            if name in checks:
                checks[name](each, name)

    return check


def _list_of(item: Check, size: Check) -> Check:
    def check(value: Any, field: str) -> None:
        size(value, field)
        for each in value:
            item(each, field)

    return check


def _bare(hint: Any) -> Any:
    """Without what only says whether a field must be there."""
    while get_origin(hint) in (Required, NotRequired, Union, UnionType):
        (hint,) = (part for part in get_args(hint) if part is not NoneType)
    return hint


@cache
def check_for(declared: Any) -> Check:
    """
    >>> check_for(Annotated[list[Literal["help"]], sized(2)])(["help", "hope"], "types")
    Traceback (most recent call last):
    handful.core.errors.Refusal: “types” must be “help”, not “hope”.
    """
    hint = _bare(declared)
    if is_typeddict(hint):
        fields = hint.__annotations__
        needed = tuple(name for name in fields if name in hint.__required_keys__)
        return record({name: check_for(each) for name, each in fields.items()}, needed)
    if get_origin(hint) is Literal:
        return one_of(*get_args(hint))
    if get_origin(hint) is Annotated:
        base: object
        limit: Check
        base, limit = get_args(hint)
        items = get_args(base)[0] if get_origin(base) is list else object
        return limit if items is object else _list_of(check_for(items), limit)
    if hint is bool:
        return _flag
    if hint is object:
        return lambda value, field: None
    raise TypeError(f"{hint} needs a limit, given with Annotated.")


def unknown_fields(declared: Any, value: Any, path: str = "") -> Iterator[str]:
    """The path of each field that the type doesn't declare, in a value that has passed its check."""
    hint = _bare(declared)
    hint = get_args(hint)[0] if get_origin(hint) is Annotated else hint
    if is_typeddict(hint):
        fields = hint.__annotations__
        for name, each in value.items():
            yield from unknown_fields(fields[name], each, f"{path}{name}.") if name in fields else [path + name]
    elif get_origin(hint) is list and is_typeddict(item := get_args(hint)[0]):
        for each in value:
            yield from unknown_fields(item, each, path)
