"""How a table gets to another phone: links, backups and live messages."""
