"""Playwright's `expect`, which here also waits for a locator to match only one element.

Playwright fails at once if it matches several. A page does that for a moment whenever one screen
or sheet gives way to another, so whether a check saw that moment would be a matter of chance.
"""

from playwright import async_api

PATIENCE_MS = 30_000
async_api.expect.set_options(timeout=PATIENCE_MS)


def expect(subject, message=None):
    return _Expectation(subject, async_api.expect(subject, message))


class _Expectation:
    def __init__(self, subject, assertions):
        self._subject = subject
        self._assertions = assertions

    def __getattr__(self, name):
        async def check(*arguments, **options):
            while True:
                try:
                    return await getattr(self._assertions, name)(*arguments, **options)
                except AssertionError as failure:
                    if "strict mode violation" not in str(failure):
                        raise
                    await self._subject.nth(1).wait_for(state="detached")

        return check
