"""Character sheets as text. docs/sheets.md lists what can be pasted.

    markup → rows and tables, or outline (with clues and entries) → party → settling

`reading` runs them, and `writing` goes the other way.

Nothing is dropped in silence: text that has no place on a sheet comes back as unread, with the reason.
"""
