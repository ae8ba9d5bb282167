"""The rules that one campaign plays by: its edition, rulings and house rules, and how they have changed."""
