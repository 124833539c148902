"""The five-replica test, in brief. `./build.sh bench replicas` plays 10,000 histories."""

from collections import Counter

import pytest

from handful.present.changes import clashes
from tests.exchange.evening import play


@pytest.mark.parametrize("first", [0, 10])
def test_nothing_is_lost_leaked_or_counted_twice(first):
    evenings = [play(seed, steps=60) for seed in range(first, first + 10)]
    done = sum((evening.done for evening in evenings), Counter())
    assert min(done.values()) >= 5
    assert any(clashes(evening.master.table) for evening in evenings)
    assert any(evening.secrets for evening in evenings)
