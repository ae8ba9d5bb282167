"""Playing by the campaign's rulebook: recruiting, picking, rolling and editing accounts."""
