"""The five-replica test, for 10,000 histories. It stops at the first that breaks a promise, and names its seed."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.exchange.evening import play

HISTORIES = 10_000


def deeds(seed):
    try:
        return play(seed).done
    except Exception as error:
        raise RuntimeError(f"The history with seed {seed} failed.") from error


def main():
    with ProcessPoolExecutor() as pool:
        done = sum(pool.map(deeds, range(HISTORIES), chunksize=50), Counter())
    print(f"{HISTORIES:,} histories of five phones kept every promise, over {done.total():,} actions.")


if __name__ == "__main__":
    main()
