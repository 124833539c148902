"""Stands on loopback between phones and Mosquitto, and is as unkind as a public broker can be."""

import contextlib
import queue
import socket
import threading
import time
from socketserver import BaseRequestHandler, ThreadingTCPServer

PUBLISH, RETAIN, BINARY = 3, 1, 0x82


class Proxy:
    """Each option is an attribute, which a test may change while it runs. All concern what the broker delivers.

    retained_delay   seconds by which retained messages come late, while others overtake them
    pause            seconds before each delivery, for which all that follows waits, as on a slow line
    drop             given a delivery's topic and payload, says whether it is lost. `dropped` lists those topics.
    """

    def __init__(self, broker):
        self.retained_delay, self.drop, self.dropped = 0, lambda topic, payload: False, []
        self.pause, self.connections = 0, 0
        self.server = ThreadingTCPServer(("127.0.0.1", 0), Link)
        self.server.daemon_threads = True
        self.server.proxy, self.server.broker = self, broker
        self.host = f"127.0.0.1:{self.server.server_address[1]}"
        self.address = f"ws://{self.host}"

    def drop_next(self, count):
        """Loses the next deliveries, but for the empty echo that a phone sends itself."""
        total = len(self.dropped) + count
        self.drop = lambda topic, payload: len(payload) > 28 and len(self.dropped) < total

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()


def frame_bytes(stream):
    """The bytes inside a server's WebSocket frames, which are never masked, until it closes."""
    while len(head := stream.read(2)) == 2 and head[0] & 15 != 8:
        size = int.from_bytes(stream.read({126: 2, 127: 8}[head[1]])) if head[1] > 125 else head[1]
        content = stream.read(size)
        if head[0] & 15 < 8:
            yield from content


def packets(stream):
    """Each MQTT packet, as its head and its body."""
    content = frame_bytes(stream)
    for first in content:
        head = bytearray([first])
        for byte in content:
            head.append(byte)
            if byte < 128:
                break
        size = sum((byte & 127) << 7 * place for place, byte in enumerate(head[1:]))
        yield bytes(head), bytes(byte for _, byte in zip(range(size), content, strict=False))


class Link(BaseRequestHandler):
    """One phone's connection."""

    def handle(self):
        self.server.proxy.connections += 1
        self.sending, self.late = threading.Lock(), queue.Queue()
        self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.server.broker.port)) as broker:
            threading.Thread(target=self.pass_up, args=[broker], daemon=True).start()
            threading.Thread(target=self.deliver_late, daemon=True).start()
            stream = broker.makefile("rb")
            for line in stream:
                self.request.sendall(line)
                if line == b"\r\n":
                    break
            for head, body in packets(stream):
                self.pass_down(head, body)
        self.late.put(None)

    def pass_up(self, broker):
        with contextlib.suppress(OSError):
            while sent := self.request.recv(65_536):
                broker.sendall(sent)
            broker.shutdown(socket.SHUT_RDWR)

    def pass_down(self, head, body):
        proxy = self.server.proxy
        if head[0] >> 4 == PUBLISH:
            end = 2 + int.from_bytes(body[:2])
            if proxy.drop(topic := body[2:end].decode(), body[end:]):
                return proxy.dropped.append(topic)
            time.sleep(proxy.pause)
            if head[0] & RETAIN and proxy.retained_delay:
                return self.late.put((time.monotonic() + proxy.retained_delay, head + body))
        return self.deliver(head + body)

    def deliver_late(self):
        with contextlib.suppress(OSError):
            for due, packet in iter(self.late.get, None):
                time.sleep(max(0, due - time.monotonic()))
                self.deliver(packet)

    def deliver(self, packet):
        size = len(packet)
        length = bytes([size]) if size < 126 else b"\x7e" + size.to_bytes(2)
        with self.sending:
            self.request.sendall(bytes([BINARY]) + length + packet)
