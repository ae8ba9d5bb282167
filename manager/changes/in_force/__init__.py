"""Changes to the rules in force: rulings, catalogues, house rules and the rulebook."""
