import subprocess
import sys
import unicodedata
from json import dumps, loads
from urllib.parse import quote

from tablee_proto.table_code import read_code
from tests.browser.checks import WEB

PASTED = ["{}.", "« {} »", '"{}",', "({})!", "*{}*", "_{}_", "\u200e{}\u200b", "\ufeff{}\u3164 "]
NO_CODES = ["", "......", "KXBTR.", "KXBTRMM", "KXBTRA", "KXBTRM1", "KXBTRÇ", "KXBTRMé", "KXBTRM語"]
READ_EACH = """
const typed = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(typed.map((text) => client.readCode(text) ?? null)));
"""


def read_by_the_client(typed):
    bundle = [WEB / "node_modules/.bin/esbuild", "src/core/code.ts", "--bundle", "--format=iife"]
    script = subprocess.check_output([*bundle, "--global-name=client"], cwd=WEB, text=True)
    command = ["node", "--eval", script + READ_EACH]
    return loads(subprocess.check_output(command, input=dumps(typed), text=True))


def test_server_and_client_see_through_every_mark_but_no_letter_or_digit():
    # Those that stand for letters or digits, as "…" does not but "℅" does, are not noise.
    marks = [
        mark
        for mark in map(chr, range(sys.maxunicode))
        if unicodedata.category(mark)[0] in "PZ" or unicodedata.category(mark) in ("Cf", "Cc")
        if not any(map(str.isalnum, unicodedata.normalize("NFKC", mark)))
    ]
    codes = [f"{mark}kxb{mark}TRM{mark}" for mark in marks]
    codes += [form.format("ＫＸＢ-trm\ufe0f") for form in PASTED]
    expected = ["KXBTRM"] * len(codes) + [None] * len(NO_CODES)
    assert list(map(read_code, codes + NO_CODES)) == expected
    assert read_by_the_client(codes + NO_CODES) == expected


async def test_a_pasted_code_opens_its_table_its_socket_and_its_page(api):
    code = (await api.create())["code"]
    for pasted in (quote(form.format(code)) for form in PASTED):
        assert (await api.get(f"/api/tables/{pasted}"))[1]["code"] == code
        assert (await api.connect(pasted)).table["code"] == code
        async with api.http.get(f"{api.url}/{pasted}") as page:
            assert page.status == 200
