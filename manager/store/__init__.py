"""One campaign is one SQLite file. All SQL is here."""
