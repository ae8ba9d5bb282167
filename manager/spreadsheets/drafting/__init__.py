"""The last stage: from records to the entries of one change."""
