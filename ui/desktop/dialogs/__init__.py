"""The dialogs that games share. Any view can open them, and they import no view."""
