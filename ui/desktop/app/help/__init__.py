"""The Help menu: the manual, the shortcuts and the credits."""
