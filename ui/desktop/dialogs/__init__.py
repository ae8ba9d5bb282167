"""The dialogs that change a campaign. Any view can open them."""
