"""What the evenings of one game have done between them, and what they have yet to do."""

from collections import Counter
from itertools import product

from tablee_rules.engine.actions import commands_in
from tablee_rules.games import GAMES
from tests.meetings.devices import ROLES, STATES
from tests.meetings.whims import TABLE_COMMANDS


class Coverage:
    def __init__(self, game):
        self.game = game
        moves = [command.tag for command in commands_in(GAMES[game].command_type)]
        self.kinds = [*TABLE_COMMANDS, *moves, "undo"]
        # By kind of command, how many were accepted, and the latest that was.
        self.accepted = Counter()
        self.examples = {}
        # What was sent, by kind, sender's role and table's state.
        self.attempts = Counter()
        # By kind of move, and what interrupted it.
        self.meetings = Counter()

    def note_accepted(self, command):
        self.accepted[command["type"]] += 1
        self.examples[command["type"]] = command

    def unsent(self, role, state):
        """The kinds not yet sent from this role in this state.

        A move is listed only once one was accepted, which gives an example to send out of place.
        """
        known = (kind for kind in self.kinds if kind in TABLE_COMMANDS or kind in self.examples)
        return [kind for kind in known if not self.attempts[kind, role, state]]

    def gaps(self):
        unsent = [case for case in product(self.kinds, ROLES, STATES) if not self.attempts[case]]
        return [kind for kind in self.kinds if not self.accepted[kind]] + unsent
