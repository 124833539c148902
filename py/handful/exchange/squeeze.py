"""Deflate for a link's two parts, its structure and its text, arranged so that no script is at a disadvantage.

UTF-8 would double Greek and treble Thai. Here the block of 128 characters that the text uses most trades places with
U+0080 to U+00FF, and the low and high bytes of its UTF-16 are kept apart. In an alphabet, every high byte is then 0.

    deflate( varint(block)  varint(size of structure)  varint(units of text)  structure  low bytes  high bytes )
"""

import zlib
from collections import Counter
from io import BytesIO

from handful.core import limits
from handful.exchange.envelope import altered, too_large
from handful.exchange.vocabulary import PHRASES

_RAW = -15  # no zlib header: the envelope has the checksum
_BLOCK = 128


def varint(number: int) -> bytes:
    """Seven bits a byte, lowest first.

    >>> varint(5), varint(300)
    (b'\\x05', b'\\xac\\x02')
    """
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def take(stream: BytesIO, size: int) -> bytes:
    taken = stream.read(min(size, limits.IMPORT_BYTES))
    if len(taken) < size:
        raise altered()
    return taken


def read_varint(stream: BytesIO) -> int:
    number = 0
    for shift in range(0, 70, 7):
        byte = take(stream, 1)[0]
        number |= (byte & 127) << shift
        if byte < 128:
            return number
    raise altered()


def _swapped(text: str, block: int) -> str:
    """Doing this twice gives the text back."""
    if block == 1:
        return text
    low, high = range(_BLOCK, 2 * _BLOCK), range(block * _BLOCK, (block + 1) * _BLOCK)
    return text.translate(dict(zip([*low, *high], [*high, *low], strict=True)))


def _deflated(parts: list[bytes], flush: int) -> bytes:
    deflate = zlib.compressobj(9, wbits=_RAW, memLevel=9, zdict=PHRASES)
    *first, last = filter(None, parts)
    blocks = [deflate.compress(part) + deflate.flush(flush) for part in first]
    return b"".join(blocks) + deflate.compress(last) + deflate.flush()


def squeeze(structure: bytes, text: str) -> bytes:
    blocks = Counter(ord(character) // _BLOCK for character in text if not character.isascii())
    block = blocks.most_common(1)[0][0] if blocks else 1
    units = _swapped(text, block).encode("utf-16-le")
    head = varint(block) + varint(len(structure)) + varint(len(units) // 2)
    parts = [head + structure, units[0::2], units[1::2].rstrip(b"\0")]
    # A code table for each part pays only once the parts are long enough.
    return min((_deflated(parts, flush) for flush in (zlib.Z_BLOCK, zlib.Z_NO_FLUSH)), key=len)


def unsqueeze(body: bytes) -> tuple[bytes, str]:
    inflate = zlib.decompressobj(_RAW, zdict=PHRASES)
    try:
        inflated = inflate.decompress(body, limits.IMPORT_BYTES + 1)
        if len(inflated) > limits.IMPORT_BYTES:
            raise too_large("link")
        stream = BytesIO(inflated)
        block, structure_size, text_size = (read_varint(stream) for _ in range(3))
        structure, low, high = take(stream, structure_size), take(stream, text_size), stream.read()
        if not inflate.eof or len(high) > len(low) or not 0 < block < 0x110000 // _BLOCK:
            raise altered()
        units = bytearray(2 * text_size)
        units[0::2], units[1 : 2 * len(high) : 2] = low, high
        return structure, _swapped(units.decode("utf-16-le"), block)
    except (zlib.error, UnicodeError):
        raise altered() from None
