"""One socket, as the session service knows it."""

from collections.abc import Iterable
from dataclasses import dataclass

from tablee_proto.frames import error_frame
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.session_pb2 import Downstream
from tablee_session.table.model import Holder


class Outgoing(dict[int, Downstream]):
    """By stream, the message that is being filled for its gateway."""

    def __missing__(self, stream: int) -> Downstream:
        message = self[stream] = Downstream()
        return message


@dataclass(eq=False, slots=True)
class Watcher:
    outgoing: Outgoing
    stream: int
    socket: int
    # Its tokens, each with its seat if it has one. They are first checked for its snapshot.
    holders: dict[Holder, int | None]
    # The last of each that the socket was sent, so that none is sent twice.
    you: bytes = b""
    presence: bytes = b""
    trouble: Code | None = None

    def send(self, frame: bytes, close_code: int = 0) -> None:
        items = self.outgoing[self.stream].items
        items.add(sockets=(self.socket,), frame=frame, close_code=close_code)

    def report_token_check(self, valid: Iterable[Holder] = (), no_table: bool = False) -> None:
        """Tell its gateway, whose limits depend on it."""
        checks = self.outgoing[self.stream].token_checks
        checks.add(socket=self.socket, holders=valid, no_table=no_table)

    def answer(self, request_number: int, frame: bytes, refusal: str = "") -> None:
        items = self.outgoing[self.stream].items
        items.add(sockets=(self.socket,), frame=frame, answers=request_number, refusal=refusal)

    def refuse(self, request_number: int, frame_id: str, refusal: Refused) -> None:
        self.answer(request_number, error_frame(refusal, frame_id), refusal.code)


def broadcast(watchers: Iterable[Watcher], frame: bytes) -> None:
    by_stream: dict[int, list[int]] = {}
    for watcher in watchers:
        by_stream.setdefault(watcher.stream, []).append(watcher.socket)
    for stream, sockets in by_stream.items():
        watcher.outgoing[stream].items.add(sockets=sockets, frame=frame)
