"""What a client's frame does to a table: who may send it, and whether it is a repeat or late."""

from collections.abc import Iterable

import msgspec

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import rules_pb2
from tablee_session import requests, seating
from tablee_session.draft import Draft
from tablee_session.metrics import REPEATS
from tablee_session.presence import Presence
from tablee_session.requests import MoveFrame, TableFrame
from tablee_session.table import Holder, HolderId, StandIn, Status


async def obey(
    draft: Draft, frame: MoveFrame | TableFrame, tokens: Iterable[HolderId], presence: Presence
) -> int:
    """Carry out a frame unless it was already, and return the version that it is stored as."""
    table = draft.table
    holders = [table.holders[key] for key in tokens if key in table.holders]
    for holder in holders:
        if frame.id in holder.accepted:
            REPEATS.inc()
            return holder.accepted[frame.id]
    if isinstance(frame, MoveFrame):
        author = await _move(draft, frame, holders)
    elif isinstance(frame.command, requests.SeatCommand):
        author = await _seat_command(draft, frame.command, holders, presence)
    else:
        author = _host(holders)
        await _host_command(draft, frame.command)
    author.remember(frame.id, table.version)
    draft.touch()
    return table.version


async def _move(draft: Draft, frame: MoveFrame, holders: list[Holder]) -> Holder:
    table = draft.table
    author = _player(holders, frame.seat)
    if table.play:
        oldest = table.play.acted_at.get(frame.seat, table.play.began_at)
        if not oldest <= frame.version < table.version:
            raise Refused(Code.STALE, "this move was chosen on a view that is out of date")
    move = rules_pb2.Move(seat=frame.seat, id=frame.id, command=bytes(frame.command))
    await draft.apply(rules_pb2.Step(move=move))
    return author


async def _host_command(draft: Draft, command: requests.HostCommand) -> None:
    table = draft.table
    match command:
        case requests.Start():
            table.require(Status.LOBBY)
            await draft.start_game()
        case requests.AddBot(level):
            seating.add_bot(table, level)
        case requests.Reorder(seats):
            seating.reorder(table, seats)
        case requests.Shuffle():
            seating.shuffle(table)
        case requests.Rematch():
            await _rematch(draft, command)
        case requests.Pause():
            await draft.signal(rules_pb2.SIGNAL_PAUSE)
        case requests.Resume():
            await draft.signal(rules_pb2.SIGNAL_RESUME)
        case requests.LastRound():
            await draft.signal(rules_pb2.SIGNAL_LAST_ROUND)


async def _rematch(draft: Draft, command: requests.Rematch) -> None:
    table = draft.table
    table.require(Status.FINISHED)
    game = table.setup.game if command.game is None else command.game
    kept = msgspec.json.decode(table.setup.options) if game == table.setup.game else {}
    table.setup = await draft.context.rules.configure(game, kept | (command.options or {}))
    seating.rotate_for_rematch(table)
    await draft.start_game()


async def _seat_command(
    draft: Draft, command: requests.SeatCommand, holders: list[Holder], presence: Presence
) -> Holder:
    table = draft.table
    is_own = any(holder.seat == command.seat for holder in holders)
    host_may = isinstance(command, requests.Kick | requests.AskStandIn)
    author = _host(holders) if host_may and not is_own else _player(holders, command.seat)
    seat = table.seat(command.seat)
    match command:
        case requests.Kick():
            if seat.level and table.status is Status.PLAYING:
                raise Refused(Code.ILLEGAL, "a bot stays until the game is over")
            seating.release(table, seat)
            await draft.hand_over(seat)
            # The id must outlive the seat's token, if the device has another.
            author = next((holder for holder in holders if holder.seat != seat.number), author)
        case requests.AskStandIn():
            table.require(Status.PLAYING)
            if seat.level or seat.stand_in:
                raise Refused(Code.ILLEGAL, "a bot plays this seat already")
            if not is_own and not presence.is_away(table.holder_of(seat.number)):
                raise Refused(Code.ILLEGAL, "this player has not been away long enough")
            seat.stand_in = StandIn.ASKED if is_own else StandIn.AWAY
            await draft.hand_over(seat)
        case requests.TakeBack():
            if not seat.stand_in:
                raise Refused(Code.ILLEGAL, "no bot stands in for this seat")
            seat.stand_in = None
            await draft.hand_over(seat)
        case requests.MoveSeat():
            seating.offer_move(author, draft.now_ms)
    return author


def _host(holders: list[Holder]) -> Holder:
    for holder in holders:
        if holder.host:
            return holder
    raise Refused(Code.FORBIDDEN, "only a host may do this")


def _player(holders: list[Holder], seat: int) -> Holder:
    for holder in holders:
        if holder.seat == seat:
            return holder
    raise Refused(Code.FORBIDDEN, "this socket does not hold that seat")
