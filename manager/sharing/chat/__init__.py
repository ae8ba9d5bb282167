"""Posts for a group chat or a blog: what they say, and the text that says it. Give them the public state."""
