import pytest

from tests.exchange.two_phones import TwoPhones


@pytest.fixture(params=["link", "live"])
def two(request):
    return TwoPhones(request.param)
