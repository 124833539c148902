"""A game master's phone and a player's, which hear of each other by link or live, and only when a test says."""

import json

from handful.exchange.links import read_link
from handful.present import log
from handful.present.roll_view import roll_view
from handful.present.views import table_view
from tests.exchange.phones import Phone
from tests.live.network import Broker, LivePhone


def view(phone):
    return table_view(phone.table, phone.writer)


def shown(phone, roll):
    return roll_view(phone.table, roll, phone.writer)


def lines(phone):
    return [entry["text"] for entry in log.entries(phone.table)]


def sheet(phone, character):
    return phone.table.roster.get(character).data


def newcomer_by_link(phone):
    newcomer = Phone(77)
    newcomer.open(phone.link())
    return newcomer


class TwoPhones:
    def __init__(self, way):
        self.way, self.broker = way, Broker()
        self.both = self.master, self.player = LivePhone(1, self.broker), LivePhone(2, self.broker)
        self.bella, self.jack = self.master.add("Bella"), self.master.add("Jack")
        self.swap()

    def swap(self, way=None):
        if (way or self.way) == "link":
            links = self.master.link(), self.player.link()
            self.player.open(links[0])
            self.master.open(links[1])
            return
        for phone in self.both:
            phone.connect()
        self.broker.settle()
        for phone in self.both:
            phone.disconnect()

    def all_that_was_sent(self):
        """By the master, in either way."""
        self.swap("live")
        return json.dumps(
            [event.data for event in (*self.player.table.history.timeline, *read_link(self.master.link())[1].events)]
        )
