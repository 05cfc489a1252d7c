"""What the session service may count on, whichever store it has."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from tablee_session.store.interface import Attendance, Stored, TooManyTables
from tests.store.tables import (
    CODE,
    CODES,
    LEASE_MS,
    NOBODY,
    after,
    catch_up,
    eventually,
    first,
    in_ms,
    listening,
    stored,
)


@pytest.fixture(params=["sqlite", "single", "secured", "sentinel", "cluster"])
def redis(request):
    return None if request.param == "sqlite" else request.getfixturevalue(request.param)


@pytest.fixture
def replica(connect, redis):
    return partial(connect, redis)


@pytest.fixture
async def store(replica):
    return await replica()


@pytest.fixture
def things_kept(redis, tmp_path):
    """How many keys or rows there are, seen from outside the store."""

    def rows():
        with closing(sqlite3.connect(tmp_path / "tablee.sqlite3")) as db:
            names = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
            return sum(db.execute(f"SELECT count(*) FROM {it}").fetchone()[0] for (it,) in names)

    return (lambda: sum(it.client.dbsize() for it in redis.primaries())) if redis else rows


async def test_an_unknown_table_has_nothing_and_asking_leaves_nothing(store, things_kept):
    assert await store.load(CODE) is None
    assert await store.read_log(CODE, 0) == []
    assert await store.attend(CODE, NOBODY, LEASE_MS) is None
    assert await store.commit(after(first())) is False
    await store.leave(CODE)
    await store.ping()
    assert things_kept() == 0


async def test_another_replica_loads_a_commit_byte_for_byte(store, replica):
    record = bytes(range(256)) * 400
    commit = await stored(store, first(record=record, log_entry=b"\x00\xff\r\n"))
    other = await replica()
    assert await other.load(CODE) == Stored(commit.commit_id, record)
    assert await other.read_log(CODE, 0) == [b"\x00\xff\r\n"]


async def test_a_commit_that_does_not_follow_the_latest_changes_nothing(store):
    one = await stored(store, first(log_entry=b"one"))
    two = await stored(store, after(one, log_entry=b"two"))
    for late in (after(one, log_entry=b"late", dropped_log=0), first(expires_at_ms=1)):
        assert await store.commit(late) is False
    assert await store.load(CODE) == Stored(two.commit_id, two.record)
    assert await store.read_log(CODE, 0) == [b"one", b"two"]


async def test_of_many_rival_commits_exactly_one_is_stored(store, replica):
    stores = [store, await replica()]
    parent = await stored(store, first())
    rivals = [after(parent, log_entry=b"%d" % number) for number in range(20)]
    outcomes = await asyncio.gather(*(stores[n % 2].commit(it) for n, it in enumerate(rivals)))
    [winner] = [rival for rival, won in zip(rivals, outcomes, strict=True) if won]
    assert (await store.load(CODE)).commit_id == winner.commit_id
    assert await store.read_log(CODE, 0) == [winner.log_entry]


async def test_concurrent_calls_each_get_their_own_answer(store):
    async def play(code):
        commit = await stored(store, first(code))
        entries = [f"{code} {number}".encode() for number in range(12)]
        for entry in entries:
            commit = await stored(store, after(commit, record=entry, log_entry=entry))
            assert await store.commit(first(code)) is False
        assert await store.load(code) == Stored(commit.commit_id, entries[-1])
        assert await store.read_log(code, 0) == entries

    await asyncio.gather(*map(play, CODES))


async def test_each_game_has_its_log_and_a_dropped_one_is_gone(store):
    commit = await stored(store, first())
    for changes in (
        {"log_number": 1, "log_entry": b"a"},
        {"log_number": 1},
        {"log_number": 1, "log_entry": b""},
        {"log_number": 11, "log_entry": b"b"},
    ):
        commit = await stored(store, after(commit, **changes))
    assert await store.read_log(CODE, 1) == [b"a", b""]
    await stored(store, after(commit, log_number=12, log_entry=b"c", dropped_log=1))
    assert [await store.read_log(CODE, number) for number in (1, 11, 12)] == [[], [b"b"], [b"c"]]


async def test_nothing_remains_of_an_expired_table(store, things_kept):
    commit = await stored(store, first(log_number=1, log_entry=b"a"))
    commit = await stored(store, after(commit, log_number=2, log_entry=b"b"))
    await store.attend(CODE, frozenset({"0"}), LEASE_MS)
    assert things_kept() > 0
    await stored(store, after(commit, log_number=2, expires_at_ms=in_ms(200)))
    await eventually(lambda: things_kept() == 0)


async def test_an_expired_table_cannot_be_revived_and_its_code_starts_afresh(store):
    commit = await stored(store, first(log_entry=b"old"))
    commit = await stored(store, after(commit, expires_at_ms=in_ms(-1)))
    assert await store.load(CODE) is None
    assert await store.read_log(CODE, 0) == []
    assert await store.attend(CODE, NOBODY, LEASE_MS) is None
    assert await store.commit(after(commit)) is False
    await stored(store, first(log_entry=b"new"))
    assert await store.read_log(CODE, 0) == [b"new"]


async def test_at_the_limit_new_tables_are_refused_and_old_ones_go_on(replica):
    store = await replica(max_tables=6)
    commits = [first(code) for code in CODES]
    outcomes = await asyncio.gather(*map(store.commit, commits), return_exceptions=True)
    made = [commit for commit, outcome in zip(commits, outcomes, strict=True) if outcome is True]
    assert len(made) == 6
    assert sum(isinstance(it, TooManyTables) for it in outcomes) == len(CODES) - 6
    assert await store.commit(first(made[0].code)) is False
    await stored(store, after(made[0], expires_at_ms=in_ms(-1)))
    await stored(store, first(made[0].code))


async def test_attendance_tells_who_is_connected_elsewhere(store, replica):
    second, third = await replica(), await replica()
    commit = await stored(store, first())
    await second.attend(CODE, frozenset({"0", 'a "host"/é'}), LEASE_MS)
    await third.attend(CODE, frozenset({"0", "2"}), LEASE_MS)
    seen = await store.attend(CODE, frozenset({"1"}), LEASE_MS)
    assert seen == Attendance(commit.commit_id, frozenset({"0", "2", 'a "host"/é'}))
    await second.leave(CODE)
    await third.attend(CODE, frozenset({"3"}), LEASE_MS)
    assert (await store.attend(CODE, NOBODY, LEASE_MS)).elsewhere == {"3"}


async def test_a_lease_that_is_not_renewed_ends(store, replica):
    await stored(store, first())
    await (await replica()).attend(CODE, frozenset({"0"}), 100)

    async def alone():
        return not (await store.attend(CODE, NOBODY, LEASE_MS)).elsewhere

    await eventually(alone)


async def test_a_replica_hears_of_commits_arrivals_and_departures_elsewhere(store, replica):
    other = await replica()
    commit = await stored(other, first())
    hints = await listening(store, other, commit)
    for change in (
        partial(other.commit, after(commit)),
        partial(other.attend, CODE, frozenset({"1"}), LEASE_MS),
        partial(other.leave, CODE),
    ):
        await change()
        await eventually(lambda: CODE in hints)
        hints.clear()


async def test_own_commits_and_plain_renewals_are_no_news(store, replica):
    other = await replica()
    commit = await stored(other, first())
    hints = await listening(store, other, commit)
    await stored(store, after(commit))
    await other.attend(CODE, frozenset({"first"}), LEASE_MS)
    await catch_up(store, other, hints)
    assert CODE not in hints


async def test_a_replica_that_left_hears_no_more(store, replica):
    other = await replica()
    commit = await stored(other, first())
    hints = await listening(store, other, commit)
    await store.leave(CODE)
    await stored(other, after(commit))
    await catch_up(store, other, hints)
    assert CODE not in hints
