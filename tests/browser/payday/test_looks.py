"""Nothing overflows or overlaps, and axe finds nothing, at a full table with long names."""

import re

import pytest

from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.payday.playing import (
    LIKELY_MOVE,
    STEPPED,
    on_computer,
    on_phone,
    play,
    pocket,
    ready,
)
from tests.browser.payday.scenes import LADEN, LOOKS, NAMES, payday, table
from tests.browser.room import FULL_HD, PHONE, SMALL_PHONE, TV, run_until
from tests.browser.sockets import catch_up
from tests.browser.test_main_button import out_of_sight
from tests.rules.payday.position import ANNE, BOX


@pytest.mark.parametrize("name", LOOKS)
async def test_a_scene_is_sound_on_the_tv_and_on_a_phone(warm_room, name):
    """The markup is the same in both languages, so axe reads only one."""
    look, scene = LOOKS[name], LOOKS[name].scene()
    party = await warm_room.party_at(scene.opening, NAMES)
    await party.follow(scene, but_last=1 if look.moment else 0)
    options = STEPPED if look.moment else {}
    pages = tv, english_tv, phone, english_phone = [
        await warm_room.tv(party, TV, language="fr", **options),
        await warm_room.tv(party, FULL_HD, **options),
        await warm_room.phone(party, look.seat, PHONE, language="fr", **options),
        await warm_room.phone(party, look.seat, SMALL_PHONE, **options),
    ]
    for page in pages:
        await ready(page, **options)

    show = f"[data-show={look.show}]" if look.show else ".pd-stage:not(:has([data-show]))"
    if look.moment:
        await play(party, scene, *pages)
        elapsed_ms = await run_until(tv.locator(f"{show} {look.moment}"), step_ms=800)
        for page in pages[1:]:
            await page.clock.run_for(elapsed_ms)
    else:
        for page in phone, english_phone:
            await expect(page.locator("[aria-busy=true]")).to_have_count(0)
    for page in tv, english_tv:
        await expect(page.locator(show)).to_be_visible()

    check = assert_fits if look.is_variant else assert_sound
    await check(tv)
    await check(phone, PHONE, SMALL_PHONE)
    await assert_fits(english_tv)
    await assert_fits(english_phone)


@pytest.mark.parametrize(("language", "check"), [("fr", assert_sound), ("en", assert_fits)])
@pytest.mark.parametrize(
    ("scene", "sheets"),
    [
        (lambda: table({"cash": 2_000, "savings": 550}), ["savings"]),
        (lambda: table(LADEN), ["loans", "mail", "deals", "gamble"]),
        (payday, ["repay", "auction"]),
    ],
    ids=["saver", "laden", "payday"],
)
async def test_every_sheet_is_sound_at_its_fullest(warm_room, scene, sheets, language, check):
    _, phone = await on_phone(warm_room, scene(), size=SMALL_PHONE, language=language)
    for sheet in sheets:
        await pocket(phone, sheet).click()
        await expect(phone.locator("[aria-busy=true]")).to_have_count(0)
        await check(phone, *([PHONE, SMALL_PHONE] if language == "fr" else []))
        await phone.keyboard.press("Escape")


@pytest.mark.parametrize("name", ["deal", "last_payday", "payday"])
async def test_the_main_button_stays_in_sight_under_its_longest_words(warm_room, name):
    _, phone = await on_phone(warm_room, LOOKS[name].scene(), language="fr")
    await expect(phone.locator(LIKELY_MOVE)).to_contain_text(re.compile("restera|propose"))
    assert not await out_of_sight(phone, [(320, 454), (568, 260)])


@pytest.mark.parametrize("name", ["roll", "deal", "lottery", "payday", "auction"])
async def test_the_controls_are_sound_beside_the_board_on_one_computer(warm_room, name):
    _, computer = await on_computer(warm_room, LOOKS[name].scene(), language="fr")
    await assert_sound(computer, FULL_HD, TV)


async def test_every_card_fits_on_the_tv(warm_room):
    """They are narrowest in threes, so each is put among the three letters of the 3rd."""
    start = table({"day": 2})
    party = await warm_room.party_at(start, NAMES)
    tvs = [await warm_room.tv(party, language=language, **STEPPED) for language in ("fr", "en")]
    for tv in tvs:
        await ready(tv, **STEPPED)
    cards = list(BOX.cards)
    for first in range(0, len(cards), 3):
        hand = (cards * 2)[first : first + 3]
        start.state.piles["mail"].cards[-3:] = hand
        await party.place(start.match)
        party.load_dice(1)
        await party.move(ANNE, "roll")
        for tv in tvs:
            await catch_up(tv, party)
            await run_until(tv.locator(f"[data-card={hand[0]}]:nth-child(3)"), step_ms=1_500)
            await assert_fits(tv)


async def test_the_manual_is_sound(warm_room):
    page = await warm_room.open("/manual?game=payday", TV, language="fr")
    await expect(page.locator(".pd-legend")).to_be_visible()
    await assert_sound(page, TV, SMALL_PHONE)
