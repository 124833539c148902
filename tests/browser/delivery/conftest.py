import pytest


@pytest.fixture
def warm_start():
    """These tests are about starting, so their phones have never seen the site."""
