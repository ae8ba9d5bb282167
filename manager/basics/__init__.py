"""Small things that know nothing of any game: errors, limits, numbers, dates, names and English."""
