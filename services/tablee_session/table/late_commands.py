"""Refuses a table command if what it is about has changed since its sender chose it."""

from tablee_proto.refusal import Code, Refused
from tablee_proto.wire import requests
from tablee_session.table.model import Holders, Table

_ABOUT_ONE_GAME = (
    requests.Pause
    | requests.Resume
    | requests.LastRound
    | requests.SkipTour
    | requests.AskStandIn
    | requests.TakeBack
    | requests.Rematch
)
_ABOUT_A_PERSON = (
    requests.Kick | requests.Rename | requests.MakeHost | requests.AskStandIn | requests.MoveSeat
)
_ABOUT_THE_OPTIONS = requests.Start | requests.Configure | requests.Rematch


def require_unchanged(
    table: Table, command: requests.TableCommand, chosen_on: int, holders: Holders
) -> None:
    if isinstance(command, _ABOUT_ONE_GAME) and chosen_on < table.ended_at:
        raise _stale("a game has ended")
    if isinstance(command, requests.Kick) and table.match and chosen_on < table.match.began_at:
        raise _stale("a game has begun")
    if isinstance(command, _ABOUT_A_PERSON) and any(
        player.seat == command.seat and chosen_on < player.handed_over_at
        for player in table.players
    ):
        raise _stale("the seat has changed hands")
    if (
        isinstance(command, _ABOUT_THE_OPTIONS)
        and chosen_on < table.configured_at
        and not _was_stored_for(table, holders, table.configured_at)
    ):
        raise _stale("someone else has changed the game or its options")


def _was_stored_for(table: Table, holders: Holders, version: int) -> bool:
    """Whether that version came from this socket, which may send commands without waiting."""
    return any(
        version in table.verdicts.get(holder, {}).values()
        or (holder in table.histories and version in table.histories[holder].accepted.values())
        for holder in holders
    )


def _stale(change: str) -> Refused:
    return Refused(Code.STALE, f"{change} since this command was chosen")
