"""One tap on Undo takes back one move, however often it comes, and the answers to it."""

from tablee_rules.games import GAMES
from tests.rules.toy import TOY
from tests.simulation.test_scenarios import scenario
from tests.support.party import Party


@scenario
async def test_an_undo_that_is_resent_or_tapped_twice_takes_back_one_move(cluster, api):
    party = await Party.started(api, "payday")
    phone = party.phones[0]
    for amount in 500, 200:
        await party.accepted(phone.move(0, {"type": "deposit", "amount": amount}))
    tap, second_tap = (phone.move_frame(0, {"type": "undo"}) for _ in range(2))
    answer = await party.accepted(phone.ask(tap))
    assert (await phone.ask(tap))["version"] == answer["version"]
    assert (await phone.ask(second_tap))["code"] == "stale"
    await party.settle()
    assert party.tv.view["players"]["0"]["savings"] == 500


@scenario
async def test_a_late_answer_never_counts_for_the_question_that_followed_an_undo(
    cluster, api, monkeypatch
):
    monkeypatch.setitem(GAMES, TOY.name, TOY)
    party = await Party.started(api, TOY.name, players=3)
    asker, slow, wavering = party.phones.values()
    await party.accepted(asker.move(0, "poll"))
    late = slow.move_frame(1, {"type": "answer"})
    for move in "undo", "poll":
        await party.accepted(asker.move(0, move))
    assert (await slow.ask(late))["code"] == "stale"

    as_late = slow.move_frame(1, {"type": "answer"})
    for move in "answer", "undo":
        await party.accepted(wavering.move(2, move))
    await party.accepted(slow.ask(as_late))
