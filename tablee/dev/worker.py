"""The process in which a game's code runs. It loads the game once, and lasts until the next save.

If the game hangs or crashes, `faulthandler` writes where, instead of a reply, and ends the process.
It needs no help from the interpreter, so it also ends a loop that is written in C.
"""

import asyncio
import faulthandler
import io
import os
import pickle
import sys
import time
from collections.abc import Callable, MutableMapping
from contextlib import redirect_stdout, suppress
from functools import partial
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

import structlog
from msgspec import json

from tablee.dev import messages, readable
from tablee.dev.faults import Fault, fault_in_message, fault_of, is_authors
from tablee.dev.messages import HEADER, Bot, Call, Input, Inspect, Load, Loaded, Play, Reply
from tablee.dev.source import Source
from tablee.proofreading.proofreader import Proofreader
from tablee.proofreading.vocabulary import Vocabulary
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.rules_pb2 import Outcome, Step
from tablee_rules.engine import Style, steps, waking
from tablee_rules.engine.codec import codec_of, read
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.log import Entry
from tablee_rules.engine.match import Match
from tablee_rules.engine.plain import words_of
from tablee_rules.engine.prices import Prices
from tablee_rules.game_files import files_of
from tablee_rules.loading import GROUP, inspect_game
from tablee_rules.servicer import Servicer

MAX_PRINTED = 4_000
# Setting the watchdog starts a thread, which would slow a replay down if every step did it.
REWIND_SECONDS = 0.1


class Worker:
    # Both exist once the game has loaded.
    _game: AnyGame
    _servicer: Servicer

    def __init__(self, source: Source, replies: BinaryIO) -> None:
        self._source = source
        self._replies = replies
        self._loop = asyncio.new_event_loop()
        self._making = Reply()
        self._wound_at = 0.0
        structlog.configure(processors=[self._note_logged])

    def answer(self, request: messages.Request) -> None:
        match request:
            case Load():
                self._reply(self._load, messages.LOAD_SECONDS)
            case Call(method, asked):
                call = getattr(self._servicer, method)
                self._reply(lambda: self._loop.run_until_complete(call(asked, None)))
            case Inspect(states):
                inspect = partial(readable.inspect, self._game)
                self._reply(lambda: json.encode(list(map(inspect, states))))
            case Play(state, inputs):
                for one in inputs:
                    if (outcome := self._reply(partial(self._play, state, one))) is None:
                        break
                    state = outcome.state
        faulthandler.cancel_dump_traceback_later()
        self._wound_at = 0.0

    def _reply(self, work: Callable[[], Any], seconds: int = messages.STEP_SECONDS) -> Any:
        if time.monotonic() - self._wound_at > REWIND_SECONDS:
            self._wound_at = time.monotonic()
            faulthandler.dump_traceback_later(seconds, file=self._replies, exit=True)
        reply, printed = Reply(), io.StringIO()
        self._making = reply
        try:
            with redirect_stdout(printed):
                reply.answer = work()
        except BaseException as error:
            reply.refusal = error.code if isinstance(error, Refused) else None
            reply.faults.append(fault_of(error, self._source))
        reply.printed = printed.getvalue()[:MAX_PRINTED]
        self._replies.write(messages.packed(reply))
        self._replies.flush()
        return reply.answer

    def _load(self) -> Loaded:
        source = self._source
        # Cached bytecode is dated to the second, so it could hide the second of two quick saves.
        sys.dont_write_bytecode = True
        sys.path.insert(0, str(source.package.parent))
        game = EntryPoint("", source.target, GROUP).load()
        inspect_game(game)
        if source.name not in (None, game.name):
            raise ValueError(f"The entry point {source.name} must have the name {game.name}.")
        self._game, self._servicer = game, Servicer({game.name: game})
        self._check_messages()
        files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
        own = [Path(file) for file in files if file and is_authors(Path(file), source)]
        return Loaded(json.encode(files_of(game).rulebook), own)

    def _play(self, state: bytes, given: Input) -> Outcome:
        outcome = self._outcome_of(state, given)
        # A state's types are checked only as it is read, which would blame the next move.
        try:
            Match.load(self._game, outcome.state)
        except Refused as refusal:
            raise TypeError(f"The state no longer fits its type. {refusal.__context__}") from None
        return outcome

    def _outcome_of(self, state: bytes, given: Input) -> Outcome:
        game, step = self._game, Step(state=state)
        step.MergeFrom(given.step)
        if given.entry:
            entry = read(codec_of(game).entry, given.entry, "move")
            entry.pace = None
        elif given.bot:
            entry = _bots_entry(Match.load(game, state), step, given.bot)
            self._making.chosen = json.encode(entry)
        else:
            return steps.apply(game, step)
        return steps.play(Match.load(game, state), step, entry)

    def _check_messages(self) -> None:
        """A real server shows a message with a mistake as it is written, and says nothing."""
        words = words_of(self._game)
        for language, key, slip in Proofreader(Vocabulary(self._game), words).slips():
            fault = fault_in_message(language, words[language][key], slip, self._source)
            self._making.faults.append(fault)

    def _note_logged(self, _: object, level: str, event: MutableMapping[str, Any]) -> NoReturn:
        """The rules service logs a fault that it can live with, such as a bot's."""
        if isinstance(error := event.get("exc_info"), BaseException):
            self._making.faults.append(fault_of(error, self._source))
        elif level in ("warning", "error"):
            told = [f"{value}" for key, value in event.items() if key not in ("event", "game")]
            self._making.faults.append(Fault(": ".join([event["event"].replace("_", " "), *told])))
        raise structlog.DropEvent


def _bots_entry(match: Match, step: Step, bot: Bot) -> Entry[Any]:
    asked = (*match.game.consulted(match.state), *match.waiting_for()) if match.in_play else ()
    if match.in_play and not asked:
        raise ValueError("The game goes on, but `waiting_for` gives no seat.")
    seat = next((seat for seat in asked if seat not in bot.but), None)
    if seat is None:
        raise Refused(Code.NOT_YOUR_TURN, "No bot has a move to make now.")
    prices = Prices(step.quotes.prices)
    return waking.bot_entry(match, seat, Style(bot.style), prices, step.version, step.now_ms)


def main() -> None:
    # The pipes get new numbers, so that nothing that a game reads or writes can touch them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    faulthandler.enable(replies)
    worker = None
    # The pipes close however the workbench ends, even if it is killed.
    with suppress(OSError):
        while header := requests.read(HEADER.size):
            request = pickle.loads(requests.read(HEADER.unpack(header)[1]))
            worker = worker or Worker(request.source, replies)
            worker.answer(request)
    # A thread that the game has started must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main()
