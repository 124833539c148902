"""Settings for every test. Property tests try the same examples at each run, so a failure can be repeated."""

import pytest
from hypothesis import HealthCheck, settings

# Tests share the machine with browsers, so how long an example takes says nothing.
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.browser.support")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play the core journey in Firefox and WebKit")
    parser.addoption("--slow-phones", action="store_true", help="make Python and storage answer late, to show up races")
