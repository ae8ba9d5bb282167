"""The Roster view: the list of characters, and the pane that shows one of them or a crew."""
