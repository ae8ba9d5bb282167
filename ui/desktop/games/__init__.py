"""The parts of the window that belong to one game.

Each game has a package here, whose `parts` module declares them. The rest of the window asks `registry`.
"""
