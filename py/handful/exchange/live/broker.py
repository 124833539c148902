"""A broker's address, from what was typed or pasted."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from handful.core.errors import Refusal

MAX_CHARACTERS = 200  # so that an invitation fits one QR code
LOOPBACK = ("localhost", "127.0.0.1")
_SCHEMES = {"wss": "wss", "https": "wss", "ws": "ws", "http": "ws"}
_EXAMPLE = "wss://broker.example.org:8084/mqtt"


@dataclass(frozen=True)
class Broker:
    """A login that was typed into the address is kept apart from it, because the address goes into invitations."""

    address: str
    login: str = ""
    password: str = ""


def read_broker(typed: str) -> Broker:
    """
    >>> read_broker(" Example.org:8084/mqtt ").address, read_broker("localhost:9001").address
    ('wss://example.org:8084/mqtt', 'ws://localhost:9001')
    """
    text = typed.strip().strip("<>\"'“”").strip()
    if not text:
        raise Refusal("broker", "Type a broker’s address first, or pick one of those suggested.")
    unreadable = Refusal("broker", f"That isn’t a broker’s address. One looks like {_EXAMPLE}.")
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise unreadable from None
    if parts.scheme in ("mqtt", "mqtts", "tcp", "ssl", "tls"):
        raise Refusal("broker", f"A web page can reach a broker only by its WebSocket address, such as {_EXAMPLE}.")
    scheme = _SCHEMES.get(parts.scheme or ("ws" if host in LOOPBACK else "wss"))
    path = (parts.path if parts.path != "/" else "") + (f"?{parts.query}" if parts.query else "")
    if not (scheme and re.fullmatch(r"[a-z0-9_.-]+|[0-9a-f]*:[0-9a-f:]+", host) and re.fullmatch("[!-~]*", path)):
        raise unreadable
    address = f"{scheme}://{f'[{host}]' if ':' in host else host}{'' if port is None else f':{port}'}{path}"
    if len(address) > MAX_CHARACTERS:
        raise Refusal("broker", f"A broker’s address can have at most {MAX_CHARACTERS} characters.")
    return Broker(address, unquote(parts.username or ""), unquote(parts.password or ""))
