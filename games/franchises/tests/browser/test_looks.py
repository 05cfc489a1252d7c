"""The fullest town, with the longest names and words, fits each screen in each language."""

import re

import pytest

from games.franchises.tests.browser.town import Town, show_tab
from games.franchises.tests.browser.words import LANGUAGES, messages
from games.franchises.tests.position import ANA, BOX, Position
from tablee_franchises.events import Reason
from tablee_market.companies import BAD_NEWS, GOOD_NEWS
from tests.browser.checks import assert_fits
from tests.browser.expecting import expect
from tests.browser.languages import CHECKS, IN_EACH_LANGUAGE
from tests.browser.room import (
    AWKWARD_NAMES,
    FULL_HD,
    PHONE,
    SMALL_PHONE,
    TV,
    button,
    run_until,
    stop_the_clock,
)
from tests.browser.sockets import garbling

TVS = (3840, 2160), FULL_HD, TV
PHONES = PHONE, SMALL_PHONE
BRAND = "TOY0"
OFFER = {"kind": "business", "buyer": 0, "seller": 1, "square": 2, "amount": 188_888}
HOUSE_RULES = "turn_ends", "buying_limit", "dividend", "tip", "loan"
CARDS = [(deck, card) for deck, cards in BOX.decks.items() for card in cards]


async def full_house(room):
    """Every plot has a shop and an owner, every figure is large, and all pawns share a square."""
    position = Position(players=8, rounds=30).brand(ANA, "toys", 2_000)
    state = position.state
    for index, square in enumerate(state.premises):
        position.own((index + 3) % 8, square)
        position.run(index % 8, square, sector=BOX.board.sectors[index % 20], level=index % 4)
    for index, premises in enumerate(state.premises.values()):
        premises.business.consumption, premises.business.branded = 48_888, index % 3 == 0 or None
    for player in state.players.values():
        player.cash, player.assets, player.square = 188_888, 288_888, 19
    state.round, state.brand_names = 28, {BRAND: "W" * 24}
    position.send("offer_business", square=OFFER["square"], amount=OFFER["amount"])
    return await Town.at(room, position, AWKWARD_NAMES)


def longest_cards(language):
    texts = messages(language)
    return sorted(CARDS, key=lambda pair: len(texts[f"card.{pair[1].id}"]) + 20 * pair[1].to_rival)[
        -3:
    ]


async def draw(town, deck, card):
    async with town.playing() as game:
        game.state.turn.black_owed, game.players[ANA].money_square = True, 0
        game.draw(deck, card.id, rival=3)


async def expect_card(page, language, card):
    text = messages(language)[f"card.{card.id}"]
    await expect(page.locator(".fr-card")).to_contain_text(max(text.split("{rival}"), key=len))


@IN_EACH_LANGUAGE
async def test_the_tv_holds_the_town_the_longest_card_and_every_headline(warm_room, language):
    town = await full_house(warm_room)
    tv = await town.tv(language=language, clock=True)
    await expect(tv.locator(".fr-city .fr-storey")).to_have_count(48)
    await tv.locator(".fr-quote").first.wait_for()
    await stop_the_clock(tv)
    await CHECKS[language](tv, *TVS)

    headline = tv.locator(".fr-headline")
    for story in (*GOOD_NEWS, *BAD_NEWS):
        await town.party.tick([{"symbol": BRAND, "story": story, "percent": -12}])
        # One of the ticker's pages in three has no headline.
        await run_until(headline, step_ms=1_000)
        words = max(messages(language)[f"news.{story}"].split("{share}"), key=len)
        await run_until(headline.filter(has_text=words))
        assert await headline.evaluate("line => line.scrollWidth <= line.clientWidth"), story

    deck, card = longest_cards(language)[-1]
    await draw(town, deck, card)
    await expect_card(tv, language, card)
    await CHECKS[language](tv)


@IN_EACH_LANGUAGE
async def test_a_phone_holds_each_of_its_tabs_and_the_longest_cards(warm_room, language):
    town = await full_house(warm_room)
    phone = await town.phone(ANA, size=SMALL_PHONE, language=language)
    for tab in "assets", "town", "market", "play":
        await show_tab(phone, tab)
        await CHECKS[language](phone)
    for deck, card in longest_cards(language):
        await draw(town, deck, card)
        await expect_card(phone, language, card)
        await assert_fits(phone)
        await expect(phone.locator(".fr-main .primary")).to_be_in_viewport(ratio=1)


def happenings():
    for reason in Reason:
        for payer, payee in (0, "bank"), ("bank", 0), (0, 1):
            deal = {
                "from": payer,
                "to": payee,
                "symbol": "ZEF",
                "quantity": 2,
                "square": 2,
                "sector": "toys",
            }
            yield {"type": "transfer", "amount": 1234, "reason": reason, **deal}
    for kind in "offered", "accepted", "declined", "withdrawn", "lapsed":
        yield {"type": kind, "offer": 1, "terms": OFFER, "sector": "toys"}
    yield {"type": "roll", "seat": 0, "dice": [3, 4], "square": 7}
    yield {"type": "roll", "seat": 0, "dice": [3]}
    yield {"type": "branded", "seat": 0, "sector": "toys", "symbol": BRAND}
    yield {"type": "branded", "seat": 0, "sector": "toys", "symbol": BRAND, "name": "Joujou"}
    yield {"type": "declined", "offer": 1, "terms": OFFER, "sector": "toys", "asking": 200_000}
    yield {"type": "jumped", "jumps": [{"symbol": "ZEF", "percent": -20}]}
    yield {"type": "tipped"}
    yield {"type": "closing_bell"}
    yield {"type": "delisted", "symbol": BRAND, "price": 0}
    yield {"type": "delisted", "symbol": BRAND, "price": 2150}
    yield {"type": "bankrupt", "seat": 0}
    yield {"type": "resigned", "seat": 0}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_event_and_payment_is_told_in_a_whole_sentence(warm_room, language):
    """No game has them all, so the page is given this story in place of the table's."""
    town, events = await full_house(warm_room), list(happenings())
    story = {"game": 1, "first": 0, "entries": [{"version": 1, "events": events}]}
    tv = await warm_room.device(TV, language=language)
    await tv.route("**/story*", lambda route: route.fulfill(json=story))
    await tv.goto(f"/tv/{town.party.code}")
    await button(tv, re.compile("Accounts|Comptes")).click()
    await tv.locator(".books-tabs button").last.click()
    lines = tv.locator(".story-list > li:not(.story-list-chapter)")
    await expect(lines).to_have_count(len(events))
    for line in await lines.all_inner_texts():
        assert re.search(r"[.!]$", line), line
        assert not re.search(r"undefined|NaN|\[object|_", line), line


@IN_EACH_LANGUAGE
async def test_the_manual_has_every_paragraph_of_the_rulebook_with_its_figures(warm_room, language):
    page = await warm_room.open("/manual?game=franchises", language=language)
    paragraphs = [key for key in messages(language) if re.fullmatch(r"rule\.\w+", key)]
    await expect(page.locator(".manual section p")).to_have_count(
        len(paragraphs) - len(HOUSE_RULES)
    )
    await expect(page.locator("#rule-goal")).to_contain_text(re.compile(r"60\W000"))
    await CHECKS[language](page, TV, *PHONES)


async def test_a_card_that_cannot_be_drawn_leaves_the_town_and_the_controls_standing(room):
    town = await Town.at(room, Position(players=5), AWKWARD_NAMES)
    phone = await town.phone(ANA, sockets=garbling('"rival":4', '"rival":99'))
    await draw(town, *next(pair for pair in CARDS if pair[1].to_rival))
    await expect(phone.locator(".fr-focus .part-missing")).to_be_visible()
    await expect(phone.locator(".fr-main .primary")).to_be_visible()
    deck, card = next(pair for pair in CARDS if not pair[1].to_rival)
    await draw(town, deck, card)
    await expect_card(phone, "en", card)
    assert room.faults
    room.faults.clear()
