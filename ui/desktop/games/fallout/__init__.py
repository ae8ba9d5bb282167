"""The Fallout homebrew in the window. It needs only the shared views."""
