"""Copy for chat: a post as a picture or as text, with a preview."""
