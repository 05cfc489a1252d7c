"""La Bonne Paye: a month of bills, deals and savings. docs/payday.md describes it."""

from tablee_payday.game import LaBonnePaye

GAME = LaBonnePaye()
