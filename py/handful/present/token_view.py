"""A token as the page draws it."""

from handful.core.words import capitalized, counted
from handful.present.sentences import LASTS, giver
from handful.present.view_types import TokenView
from handful.table.character import SOMEONE
from handful.table.kinds import Token
from handful.table.state import Table


def token_view(table: Table, token: Token) -> TokenView:
    data, holder = token.data, table.roster.resolve(token.data["holder"])
    summary = data.get("summary")
    lasts = LASTS[data["lasts"]]
    if data["type"] == "impede":
        lasts = "applies to the next roll" + (" this scene" if data["lasts"] == "scene" else "")
    return {
        "id": token.id,
        "type": data["type"],
        "holder": holder.id,
        "holder_name": capitalized(holder.name) if holder is SOMEONE else holder.name,
        "giver": giver(table, token),
        "note": data.get("note", ""),
        "lasts": lasts,
        "source": f"{counted(summary['successes'], 'success')} on {counted(summary['dice'], 'die')}" if summary else "",
        "in_play": table.settings.allows(data["type"]),
    }
