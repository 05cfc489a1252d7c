"""How a game is played out: in order, never far behind, and to every sense."""

from games.franchises.tests.position import ANA, BEN, Position
from tests.browser.expecting import expect
from tests.browser.room import button, stop_the_clock

ROUTINE = ("roll_white", "roll_black", "end_turn")
LISTEN = """
window.heard = 0;
window.buzzes = 0;
OscillatorNode.prototype.start = () => heard++;
OscillatorNode.prototype.stop = () => {};
navigator.vibrate = () => buzzes++;
"""


def dollars(amount):
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


async def test_a_backlog_is_played_out_in_3_seconds_with_money_flying_on_the_way(room):
    party = await room.party()
    tv = await room.tv(party, hurried=False, clock=True)
    await expect(tv.locator(".standing-cash")).to_have_text(["$60,000"] * 2)
    await stop_the_clock(tv)

    while party.tv.view["round"] < 3:
        await party.play(only=ROUTINE)
    await party.accepted(party.tv.order("pause"))
    await expect(tv.locator("[data-paused]")).to_be_visible()
    await expect(tv.locator(".bar h1")).to_contain_text("Round 1")

    note = "window.hasFlown ||= !!document.querySelector('.flight')"
    await tv.evaluate(f"setInterval(() => {{ {note} }}, 50)")
    await tv.clock.run_for(3050)
    assert await tv.evaluate("hasFlown")
    players = party.tv.view["players"].values()
    await expect(tv.locator(".standing-cash")).to_have_text([dollars(p["cash"]) for p in players])
    await expect(tv.get_by_role("log").locator("p").last).to_have_text("The game is paused.")


async def test_a_phone_vibrates_when_its_turn_comes(room):
    party = await room.party_at(Position(players=2).land(1))
    tom = await room.phone(party, BEN, script=LISTEN, sound=True)
    await tom.locator(".status").click()
    await party.move(ANA, "roll_black")
    await expect(tom.get_by_role("log")).to_contain_text("roll")
    assert await tom.evaluate("buzzes") == 0
    await party.move(ANA, "end_turn")
    await tom.wait_for_function("() => buzzes === 1")


async def test_the_tv_plays_sounds_until_it_is_muted(room):
    party = await room.party()
    tv = await room.tv(party, script=LISTEN, sound=True)
    await button(tv, "Sound on").click()
    await button(tv, "Mute").click()
    await party.accepted(party.tv.order("pause"))
    await expect(tv.locator("[data-paused]")).to_be_visible()
    assert await tv.evaluate("heard") == 0

    await button(tv, "Sound on").click()
    await button(tv, "Resume the game").click()
    await tv.wait_for_function("() => heard > 0")
