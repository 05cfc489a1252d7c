"""Nothing overflows or overlaps, and axe finds nothing, at a full table with long names."""

import pytest

from games.payday.tests.browser.playing import (
    STEPPED,
    on_phone,
    play,
    pocket,
    ready,
)
from games.payday.tests.browser.scenes import LADEN, LOOKS, NAMES, table
from games.payday.tests.position import ANNE, BOX
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.languages import CHECKS, IN_EACH_LANGUAGE
from tests.browser.room import SMALL_PHONE, TV, run_until
from tests.browser.sockets import catch_up


@IN_EACH_LANGUAGE
@pytest.mark.parametrize("name", LOOKS)
async def test_a_scene_is_sound_on_the_tv_and_on_a_phone(warm_room, name, language):
    look, scene = LOOKS[name], LOOKS[name].scene()
    party = await warm_room.party_at(scene.opening, NAMES)
    await party.follow(scene, but_last=1 if look.moment else 0)
    options = {"language": language} | (STEPPED if look.moment else {})
    tv, phones = await warm_room.tv(party, TV, **options), []
    # A phone that is asked something in French is the business of tests/browser/questions.
    if look.moment or look.seat not in scene.pending or language != "fr":
        phones.append(await warm_room.phone(party, look.seat, SMALL_PHONE, **options))
    for page in tv, *phones:
        await ready(page, **options)

    show = f"[data-show={look.show}]" if look.show else ".pd-stage:not(:has([data-show]))"
    if look.moment:
        await play(party, scene, tv, *phones)
        elapsed_ms = await run_until(tv.locator(f"{show} {look.moment}"), step_ms=800)
        await phones[0].clock.run_for(elapsed_ms)
    else:
        for phone in phones:
            await expect(phone.locator("[aria-busy=true]")).to_have_count(0)
    await expect(tv.locator(show)).to_be_visible()
    for page in tv, *phones:
        await (assert_fits if look.is_variant else CHECKS[language])(page)


@IN_EACH_LANGUAGE
async def test_every_pocket_is_sound_at_its_fullest(warm_room, language):
    _, phone = await on_phone(warm_room, table(LADEN), size=SMALL_PHONE, language=language)
    for sheet in "loans", "mail", "deals":
        await pocket(phone, sheet).click()
        await CHECKS[language](phone)
        await phone.keyboard.press("Escape")


@IN_EACH_LANGUAGE
async def test_every_card_fits_on_the_tv(warm_room, language):
    """They are narrowest in threes, so each is put among the three letters of the 3rd."""
    start = table({"day": 2})
    party = await warm_room.party_at(start, NAMES)
    tv = await ready(await warm_room.tv(party, language=language, **STEPPED), **STEPPED)
    cards = list(BOX.cards)
    for first in range(0, len(cards), 3):
        hand = (cards * 2)[first : first + 3]
        start.state.piles["mail"].cards[-3:] = hand
        await party.place(start.match)
        party.load_dice(1)
        await party.move(ANNE, "roll")
        await catch_up(tv, party)
        await run_until(tv.locator(f"[data-card={hand[0]}]:nth-child(3)"), step_ms=1_500)
        await assert_fits(tv)


async def test_the_manual_is_sound(warm_room):
    page = await warm_room.open("/manual?game=payday", TV, language="fr")
    await expect(page.locator(".pd-legend")).to_be_visible()
    await assert_sound(page, TV, SMALL_PHONE)
