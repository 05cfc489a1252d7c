"""What the page is told of the workbench."""

from contextlib import suppress
from typing import Any

from msgspec import DecodeError, json

from tablee.dev.messages import Input, Reply
from tablee.dev.table import CODE
from tablee.dev.timeline import Move
from tablee.dev.workbench import Workbench
from tablee_proto.v1.rules_pb2 import Signal


class Reporter:
    """For one page. Each report holds only the moves from the first one that has changed."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._told: list[tuple[Move, Reply | None]] = []

    def report(self) -> bytes:
        bench, timeline = self._bench, self._bench.timeline
        unplayed = [None] * (len(timeline.moves) - len(timeline.replies))
        rows = list(zip(timeline.moves, [*timeline.replies, *unplayed], strict=True))
        same = 0
        for (move, reply), (told_move, told_reply) in zip(rows, self._told, strict=False):
            if move is not told_move or reply is not told_reply:
                break
            same += 1
        self._told = rows
        shown, (files, took_ms) = timeline.shown, bench.saved
        players = timeline.moves[max(0, shown)].table.players if timeline.moves else ()
        outcome = timeline.outcome(shown) if shown >= 0 else None
        return json.encode(
            {
                "folder": str(bench.source.package),
                "rulebook": bench.rulebook,
                "choice": timeline.choice,
                "code": CODE,
                "tv_token": bench.table.tv_token,
                "players": [
                    {"seat": one.seat, "name": one.name, "colour": one.colour, "token": token}
                    for one, token in zip(players, bench.table.seat_tokens, strict=False)
                ],
                "screens": bench.screens,
                "moves_from": same,
                "moves": [_row(move, reply) for move, reply in rows[same:]],
                "shown": shown,
                "last": timeline.last,
                "awaited": list(outcome.awaited) if outcome else [],
                "is_over": bool(outcome and outcome.summary),
                "bots_play": bench.bots is not None,
                "branches": [
                    {"seed": branch.choice.seed, "moves": len(branch.moves) - 1}
                    for branch in bench.branches
                ],
                "load_fault": bench.load_fault,
                "troubles": bench.troubles,
                "saved": {"files": [file.name for file in files], "took_ms": took_ms},
            }
        )


def _row(move: Move, reply: Reply | None) -> dict[str, Any]:
    outcome = reply and reply.answer
    entry = outcome.log_entry if outcome else move.input.entry or (reply and reply.chosen)
    row: dict[str, Any] = {"entry": json.decode(entry) if entry else _as_entry(move.input)}
    if reply and (reply.faults or reply.printed):
        row |= {"faults": reply.faults, "printed": reply.printed, "verdict": _verdict(move, reply)}
    return row


def _verdict(move: Move, reply: Reply) -> str:
    if reply.answer:
        return "was played despite a fault"
    if reply.refusal is None:
        return "fails"
    is_first_try = move.input.step.HasField("start") or (move.input.bot and not move.input.entry)
    return "is refused" if is_first_try else "no longer replays"


def _as_entry(given: Input) -> dict[str, Any]:
    """For an input that has no entry in the log, since it does not play."""
    step, kind = given.step, given.step.WhichOneof("input")
    if given.bot:
        return {"bot": given.bot.style}
    if kind == "move":
        with suppress(DecodeError):
            return {"seat": step.move.seat, "command": json.decode(step.move.command)}
    if kind == "signal":
        return {"signal": Signal.Name(step.signal).removeprefix("SIGNAL_").lower()}
    return {"signal": kind}
