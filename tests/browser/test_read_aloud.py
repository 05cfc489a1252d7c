"""The story read aloud. Chromium has no voice here, so one that notes what it says stands in."""

import json

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import button, choose_in_menu, stop_the_clock

REMOTE = {"name": "cloud", "lang": "fr-FR", "localService": False, "default": True}
ENGLISH = {"name": "english", "lang": "en-GB", "localService": True}
FRENCH = {"name": "french", "lang": "fr_CA", "localService": True}
_SPEECH = """{
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  let listed = [];
  const value = {
    getVoices() {
      // As in Chromium, the list comes only after it has been asked for.
      if (!listed.length) setTimeout(() => { listed = VOICES; value.onvoiceschanged(); });
      return listed;
    },
    speak(utterance) {
      said.push(utterance);
      if (!window.isSlow) setTimeout(() => utterance.onend());
    },
    cancel() { said.at(-1).isCut = true; },
  };
  Object.defineProperty(window, "speechSynthesis", { value });
}"""


async def tv_with(room, party, *voices, **options):
    return await room.tv(party, script=_SPEECH.replace("VOICES", json.dumps(voices)), **options)


async def said(tv):
    return await tv.evaluate("said.map(({ text }) => text)")


async def hear(tv, words):
    await tv.wait_for_function(
        "(words) => said.some(({ text }) => text.includes(words))", arg=words
    )


async def test_the_tv_reads_new_events_in_a_local_voice_of_its_language(room):
    party = await room.party(names=("Léa", "Tom", "Inès"))
    await party.accepted(party.phones[0].move(0, "resign"))
    tv = await tv_with(room, party, REMOTE, ENGLISH, FRENCH, language="fr")
    await choose_in_menu(tv, "Lire le récit à voix haute")
    await hear(tv, "Je vais lire")
    await tv.reload()
    await tv.locator(".narration").wait_for(state="attached")
    assert await said(tv) == []

    party.load_dice(3, 4)
    await party.move(1, "roll_white")
    await hear(tv, "Tom")
    assert "7" in (await said(tv))[0]
    assert await tv.evaluate("[...new Set(said.map(({ voice }) => voice.name))]") == ["french"]


async def test_a_slow_voice_skips_what_is_old_and_stops_when_muted(room):
    party = await room.party(names=("Marie-Charlotte de Wavre", "Tom", "Inès", "Sam"))
    tv = await tv_with(room, party, ENGLISH, stored={"read_aloud": True}, clock=True)
    await tv.locator(".narration").wait_for(state="attached")
    await button(tv, "Sound on").click()
    await tv.evaluate("""() => { window.isSlow = true; }""")
    await stop_the_clock(tv)
    await party.accepted(party.phones[0].move(0, "resign"))
    await expect(tv.locator(".status")).to_have_text("Tom is playing")
    await tv.clock.run_for(100)
    # Longer than a sentence may wait, and less than the voice is given for the first.
    await tv.clock.run_for(4_100)
    await party.accepted(party.tv.order("pause"))
    await expect(tv.locator(".status")).to_have_text("Paused")
    await tv.clock.run_for(100)
    assert len(await said(tv)) == 1
    await tv.evaluate("said[0].onend()")
    first, second = await said(tv)
    assert ("Marie" in first, "paused" in second) == (True, True)
    await button(tv, "Mute").click()
    await tv.clock.run_for(100)
    assert await tv.evaluate("said[1].isCut")


async def test_the_switch_says_so_when_the_only_voice_is_on_another_host(room):
    tv = await tv_with(room, await room.party(), REMOTE, ENGLISH, language="fr")
    await button(tv, "Menu").click()
    await expect(button(tv, "Lire le récit")).to_be_disabled()
    await expect(button(tv, "Lire le récit")).to_contain_text("pas de voix française")
    await assert_sound(tv)
