"""Which steps are in force, and what they add up to. Pure: it rolls nothing and reads no clock."""
