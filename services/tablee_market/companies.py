"""The companies and the stories told of them, read from `companies.toml`."""

from importlib.resources import files

import msgspec

from tablee_proto import symbols


class Company(msgspec.Struct, frozen=True):
    name: str
    sector: str
    volatility: float


class _Directory(msgspec.Struct):
    good_news: list[str]
    bad_news: list[str]
    companies: dict[str, Company]


_directory = msgspec.toml.decode(
    files("tablee_market").joinpath("companies.toml").read_bytes(), type=_Directory
)

GOOD_NEWS = _directory.good_news
BAD_NEWS = _directory.bad_news
COMPANIES = {symbol: _directory.companies[symbol] for symbol in symbols.COMPANIES}
SECTORS = sorted({company.sector for company in COMPANIES.values()})
