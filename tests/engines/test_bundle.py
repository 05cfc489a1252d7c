"""Each build against MDN's data on the browsers that it is for."""

import os
import re
import subprocess

from tests.browser.checks import WEB

FOLDERS = {"current": "assets", "older": "assets/older", "oldest": "assets/oldest"}
# Each is too new for the build that it is planted in, and the check names it thus.
PLANTED = {
    "current": {
        "Object.groupBy(a, b)": "Object.groupBy is not in chrome 111",
        "a.checkVisibility()": "checkVisibility is not in",
        "/(?<=a)b/": "lookbehind_assertion is not in ios_saf 16.2",
        "a:has(b){top:0}": "css.selectors.has is not in firefox 113",
    },
    "older": {
        "a ||= b": "logical_or_assignment is not in chrome 84",
        "AbortSignal.timeout(1)": "timeout_static is not in",
        "addEventListener(a, b, {signal: c})": "options_signal_parameter is not in chrome 84",
        "a{inset:0}": "css.properties.inset is not in chrome 84",
        ":is(a,b){top:0}": "css.selectors.is is not in chrome 84",
        "a{aspect-ratio:1}": "aspect-ratio is not in chrome 84",
        "a{--height:100dvh}": "viewport_percentage_units_dynamic is not in",
        "@layer a{a{top:0}}": "css.at-rules.layer is not in",
    },
    "oldest": {
        "a?.b": "optional_chaining is not in chrome 68",
        "new Intl.RelativeTimeFormat()": "RelativeTimeFormat is not in chrome 68",
        "a{display:flex;gap:1px}": "gap.flex_context is not in chrome 68",
        "a{width:min(1px,1%)}": "css.types.min is not in chrome 68",
    },
}


def check(**environment):
    command = ["npm", "run", "--silent", "check-browsers"]
    return subprocess.run(
        command, cwd=WEB, env={**os.environ, **environment}, capture_output=True, text=True
    )


def test_no_build_uses_what_one_of_its_browsers_lacks():
    outcome = check()
    assert outcome.returncode == 0, outcome.stderr


def test_the_check_fails_on_each_kind_of_feature_that_is_too_new(tmp_path):
    expected = {}
    for tier, folder in FOLDERS.items():
        (tmp_path / folder).mkdir()
        for index, (code, fault) in enumerate(PLANTED[tier].items()):
            file = f"{folder}/{index}.{'css' if code.endswith('}') else 'js'}"
            (tmp_path / file).write_text(code)
            expected[file] = fault

    outcome = check(TABLEE_WEB_DIR=str(tmp_path))

    assert outcome.returncode == 1
    for file, fault in expected.items():
        assert re.search(f"^{file}: .*{re.escape(fault)}", outcome.stderr, re.MULTILINE), fault
