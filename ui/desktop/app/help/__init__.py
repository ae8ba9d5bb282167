"""The Help menu: the manual, the shortcuts, registering the file type, and the credits."""
