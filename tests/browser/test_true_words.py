"""Words that the client chooses, where the likely ones would be false."""

from games.franchises.tests.browser.town import Town
from games.franchises.tests.position import ANA, AT, BEN, Position
from tests.browser.expecting import expect
from tests.browser.room import button


async def test_a_move_that_buys_a_shop_and_ends_the_game_is_told_payment_by_payment(warm_room):
    shop = AT[10_000]
    position = Position(2, turns_end_themselves=True).in_last_round().on_turn(BEN).rolled()
    position.run(ANA, shop, sector="sushi").own(ANA, shop).hold(ANA, "ZEF", 1)
    position.players[BEN].square = position.state.box.board.services[0]
    town = await Town.at(warm_room, position)
    phone = await town.phone(ANA)
    await town.party.move(BEN, "offer_business", square=shop, amount=4_000)
    await town.party.move(ANA, "ask_price", offer=1, amount=9_000)
    await town.party.move(BEN, "pay_price", offer=1)
    await phone.locator(".podium").wait_for()
    await button(phone, "Accounts").click()
    await button(phone.locator(".books-tabs"), "Standings").click()
    await expect(phone.locator(".fortune-list")).to_contain_text("Shares $100")
    await button(phone.locator(".books-tabs"), "Statement").click()
    await expect(phone.locator(".payment > span")).to_contain_text(["Rent from", "Sold the sushi"])


async def test_a_newcomer_reads_the_next_games_own_length_and_no_answer_that_nobody_gave(warm_room):
    party = await warm_room.party(rounds=5)
    await party.end_by_resigning()
    await party.accepted(party.tv.order("configure", game="payday", options={"months": 3}))
    newcomer = await warm_room.open(f"/join/{party.code}")
    await expect(newcomer.locator(".billing h1")).to_have_text("La Bonne Paye")
    await expect(newcomer.locator(".way-to-play")).to_contain_text("3 months")
    await newcomer.get_by_role("textbox").fill("Zoé")
    await newcomer.keyboard.press("Enter")
    await expect(newcomer.locator(".lobby-note")).to_have_text("Who is the youngest? They start.")
