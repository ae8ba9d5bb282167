"""The main window: its launch, menus, welcome page, side bar and notices."""
