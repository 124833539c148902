"""A table in words and views: what the page draws, the log, and text for wikis. Nothing here changes a table."""
