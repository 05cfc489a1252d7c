"""What the TV says at a glance: the squares in reach, the square in question, and who leads."""

from games.franchises.tests.browser.town import Town
from games.franchises.tests.position import ANA, BEN, CLEO, Position
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE


async def values_of(locator, name):
    return await locator.evaluate_all(f"all => all.map((each) => Number(each.dataset.{name}))")


async def test_the_reach_of_a_roll_is_marked_and_then_the_square_is_shown_large(warm_room):
    town = await Town.at(warm_room, Position().run(BEN, 7, 13).run(ANA, 8).with_cash(CLEO, 120_000))
    tv, phone = await town.tv(), await town.phone(ANA, size=SMALL_PHONE)
    for page in tv, phone:
        await expect(page.locator("[data-reach]")).to_have_count(11)
        assert await values_of(page.locator("[data-reach]"), "reach") == list(range(2, 13))
        assert await values_of(page.locator(".fr-danger"), "square") == [7]
    await expect(tv.locator(".fr-threat")).to_contain_text("$1.6K")
    await expect(phone.locator(".fr-streets")).to_contain_text("Mill Street")
    await expect(tv.locator(".standing.leading")).to_contain_text("Cléo")
    await expect(tv.locator(".fr-close-up, .fr-ticker")).to_have_count(0)
    await assert_sound(tv)
    await assert_sound(phone)

    async with town.playing() as game:
        game.white(3, 4)
    await expect(tv.locator(".fr-close-up")).to_contain_text("Visitors pay Ben $1,625")
    await expect(tv.locator("[data-reach]")).to_have_count(0)
    assert game.transfers == [(ANA, BEN, 1_625, "consumption")]
    async with town.playing() as game:
        game.send("buy_shares", symbol="ZEF", quantity=1)
    await expect(tv.locator(".fr-quote").first).to_contain_text("Zéfirel")
    await assert_sound(tv)

    async with town.playing() as game:
        game.end_turn()
    await expect(tv.locator(".fr-close-up")).to_have_count(0)
    assert await values_of(tv.locator(".fr-danger"), "square") == [8]


async def test_the_large_square_slides_off_a_rivals_pawn(warm_room):
    position = Position(players=2)
    position.players[BEN].square = 23
    town = await Town.at(warm_room, position)
    tv = await town.tv()
    async with town.playing() as game:
        game.land(14)
    await expect(tv.locator(".fr-close-up .soft")).to_contain_text("14 ")
    pawn, large = [
        await tv.locator(selector).bounding_box()
        for selector in (".fr-city .fr-pawn:not(.fr-active)", ".fr-close-up")
    ]
    assert pawn["x"] + pawn["width"] < large["x"]


async def test_the_large_square_hides_neither_its_own_plot_nor_the_edge_of_the_town(warm_room):
    town = await Town.at(warm_room, Position())
    tv = await town.tv()
    for square in 1, 9, 11, 19, 21, 29, 31, 39:
        async with town.playing() as game:
            game.state.turn.white_owed = True
            game.land(square)
        await expect(tv.locator(".fr-close-up .soft")).to_contain_text(f"{square} ")
        city, plot, large = [
            await tv.locator(selector).bounding_box()
            for selector in (".fr-city", f"[data-square='{square}']", ".fr-close-up")
        ]
        assert large["y"] > plot["y"] + plot["height"] or large["y"] + large["height"] < plot["y"]
        for start, length in ("x", "width"), ("y", "height"):
            assert city[start] <= large[start] <= city[start] + city[length] - large[length]
