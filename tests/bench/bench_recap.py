"""Whether a recap takes time in proportion to the table, in native Python.

Each table is played through the page's own operations. Each time is the least CPU time of five whole Markdown recaps,
and the two sizes take turns.
"""

from time import process_time

from tests.exchange.phones import TABLE, Phone, campaign

RUNS = 5


def edited(times):
    phone = Phone(1)
    bella = phone.add("Bella")
    for edit in range(times):
        phone.act("save_character", character=bella, story={"skills": [{"name": "Stealth", "rating": edit % 5}]})
    phone.roll(bella, 7)
    return phone


def seconds(phone):
    start = process_time()
    phone.ask("wiki.recap", table=TABLE, format="markdown", part="campaign", minutes_east=0)
    return process_time() - start


def main():
    print("| Table | Small | Ten times as much | Ratio (linear: 10) |\n| --- | --- | --- | --- |")
    tables = {
        "One sheet, edited 100 or 1,000 times": (edited(100), edited(1000)),
        "2 or 20 evenings of play": (campaign(evenings=2), campaign(evenings=20)),
    }
    for name, phones in tables.items():
        small, large = map(min, zip(*([seconds(phone) for phone in phones] for _ in range(RUNS)), strict=True))
        print(f"| {name} | {small * 1000:.1f} ms | {large * 1000:.0f} ms | {large / small:.1f} |")


if __name__ == "__main__":
    main()
