"""What the page is told of the workbench."""

from contextlib import suppress
from typing import Any

from msgspec import DecodeError, json

from tablee.dev.messages import Input, Reply
from tablee.dev.table import CODE
from tablee.dev.timeline import Move
from tablee.dev.workbench import Trouble, Workbench
from tablee_proto.v1.rules_pb2 import Signal

_SHOWN = ("seat", "command", "signal", "bot")


class Reporter:
    """For one page. Each report holds only the moves from the first one that has changed."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._told: list[tuple[Move, Reply | None, dict[str, Any]]] = []

    def report(self) -> bytes:
        bench, timeline = self._bench, self._bench.timeline
        unplayed = [None] * (len(timeline.moves) - len(timeline.replies))
        told, same = self._told, 0
        self._told = []
        for step, reply in enumerate([*timeline.replies, *unplayed]):
            move = timeline.moves[step]
            old_move, old_reply, old_row = told[step] if step < len(told) else (None, None, {})
            row = old_row if move is old_move and reply is old_reply else _row(move, reply)
            self._told.append((move, reply, row))
            same += same == step and row == old_row
        shown, (files, took_ms) = timeline.shown, bench.saved
        players = timeline.moves[max(0, shown)].table.players if timeline.moves else ()
        outcome = timeline.outcome(shown) if shown >= 0 else None
        return json.encode(
            {
                "type": "status",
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
                "loads": bench.loads,
                "moves_from": same,
                "moves": [row for _, _, row in self._told[same:]],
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
                "troubles": sorted(bench.troubles.values(), key=Trouble.is_warning),
                "saved": {"files": [file.name for file in files], "took_ms": took_ms},
            }
        )


def _row(move: Move, reply: Reply | None) -> dict[str, Any]:
    outcome = reply and reply.answer
    entry = outcome.log_entry if outcome else move.input.entry or (reply and reply.chosen)
    whole = json.decode(entry) if entry else _as_entry(move.input)
    row: dict[str, Any] = {"entry": {key: whole[key] for key in _SHOWN if key in whole}}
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
