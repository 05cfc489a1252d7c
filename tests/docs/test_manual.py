"""The manual's links lead somewhere, and it stays short."""

import re
import subprocess
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
MAX_WORDS = 30_000


def tracked(pattern):
    listed = subprocess.check_output(["git", "ls-files", pattern], cwd=ROOT, text=True)
    return [ROOT / name for name in listed.splitlines()]


PAGES = sorted({*ROOT.glob("docs/*.md"), *tracked("*.md")})


def parsed(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text())


def anchors(page):
    """Those that GitHub gives to the page's headings."""
    tokens = parsed(page)
    titles = [tokens[at + 1].content for at, it in enumerate(tokens) if it.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """The file and the anchor of each relative link or picture."""
    for part in (part for token in parsed(page) for part in token.children or ()):
        if target := part.attrs.get("href") or part.attrs.get("src"):
            url = urlsplit(target)
            if not url.scheme:
                yield (page.parent / url.path).resolve() if url.path else page, url.fragment


def broken_links(page):
    return [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A game's `view`\n[a](#a-games-view) [b](page.md#gone) ![c](gone.png)")
    assert broken_links(page) == ["page.md#gone", "gone.png#"]


def test_every_page_is_linked_from_the_readme_or_from_a_page_that_it_links_to():
    first = {file for file, _ in links(ROOT / "README.md") if file.suffix == ".md"}
    second = {file for page in first for file, _ in links(page)}
    assert set(ROOT.glob("docs/*.md")) - first - second == set()


def test_every_page_that_a_comment_names_exists():
    search = ["git", "grep", "-IhoE", r"docs/[a-z-]+\.md"]
    named = set(subprocess.check_output(search, cwd=ROOT, text=True).split())
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_the_manual_stays_short():
    assert sum(len(page.read_text().split()) for page in PAGES) <= MAX_WORDS


def test_the_changelog_opens_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert re.findall(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[0] == version
