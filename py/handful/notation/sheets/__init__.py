"""Character sheets as text. docs/sheets.md lists what can be pasted.

    markup → tables → outline (with entries) → party        writing goes the other way

Nothing is dropped in silence: text that has no place on a sheet comes back as unread, with the reason.
"""
