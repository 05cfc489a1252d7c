from games.franchises.tests.browser.town import Town, command, dollars
from games.franchises.tests.position import ANA, Position
from tests.browser.expecting import expect
from tests.browser.room import TV, button, press_enter, scan, type_name, type_option
from tests.browser.sockets import catch_up, commands_of, hear_of_everyone
from tests.browser.yellow import SMALLEST_WHOLE, follow_the_yellow

# No roll of this game stops on the metro, where the page would roll again by itself.
SEED = 24


async def test_a_tv_and_two_phones_play_from_the_qr_code_to_the_podium_by_yellow_buttons(room):
    room.server.reset(seed=SEED)
    tv = await room.open("/tv", TV, sound=True)
    assert not await tv.evaluate("isSecureContext")
    await tv.locator("[data-game=franchises]").click()
    await type_option(tv, "rounds", "5")
    await button(tv, "On a shared screen").click()
    await tv.wait_for_function("() => document.querySelector('.invitation img')?.naturalWidth")
    address = await scan(tv)
    phones = [await room.open(address, SMALLEST_WHOLE, language=one) for one in ("en", "fr")]
    for phone, name in zip(phones, ["Léa", "Tom"], strict=True):
        await type_name(phone, name)
        await expect(tv.locator(".roster")).to_contain_text(name)
    await hear_of_everyone(phones[0], people=2)
    await button(phones[0], "Start the game").click()

    watcher = await room.api.connect(address[-6:])
    await watcher.until(lambda: watcher.view)
    while watcher.view["waiting_for"]:
        await follow_the_yellow(phones[watcher.view["turn"]], watcher)

    result = await watcher.until(lambda: watcher.view.get("result"))
    assert (result["reason"], watcher.view["round"]) == ("round_limit", 5)
    for seat, score in result["scores"].items():
        row = tv.locator(".ranking li", has_text=["Léa", "Tom"][int(seat)])
        await expect(row).to_contain_text(dollars(score))
    for phone in phones:
        await expect(phone.locator(".podium")).to_be_visible()


async def test_a_whole_game_is_played_on_one_computer_by_keyboard_alone(warm_room):
    party = await warm_room.party("franchises", rounds=5, seed=SEED)
    computer = await warm_room.computer(party)
    await command(computer, "roll_white").wait_for()
    await computer.keyboard.press("ArrowDown")

    while party.tv.view["waiting_for"]:
        seat, version = party.tv.view["turn"], party.tv.version
        await catch_up(computer, party)
        await expect(computer.locator(".seat-bar")).to_contain_text(party.player(seat)["name"])
        kind = party.phones[seat].you["seats"][str(seat)]["advice"]["type"]
        await expect(command(computer, kind)).to_be_focused()
        await press_enter(computer)
        if kind == "open_business":
            sector = computer.locator("dialog .primary")
            while not await sector.evaluate("control => control === document.activeElement"):
                await computer.keyboard.press("Tab")
            await press_enter(computer)
        await party.settle(version + 1)

    assert {"open_business", "upgrade"} <= {each["type"] for each in commands_of(computer)}
    await expect(computer.locator(".podium")).to_be_visible()


async def test_a_turn_with_no_decision_takes_three_taps_even_by_way_of_the_metro(warm_room):
    town = await Town.at(warm_room, Position())
    phone = await town.phone(ANA)
    town.party.load_dice(5, 5, 1, 2)
    await town.after(command(phone, "roll_white").click())
    await town.party.tv.until(lambda: town.game.players[ANA].square == 13)
    for kind in "roll_black", "end_turn":
        await town.after(command(phone, kind).click())
    assert town.game.turn != ANA
