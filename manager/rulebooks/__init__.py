"""A campaign's own rules as data: what a rulebook holds, and how one is read, checked, stored and written.

A *document* is a rulebook as plain data, in the shape of its TOML file. `manager.accounts` plays by one.
"""
