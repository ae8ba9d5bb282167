"""Files other than the campaign's own: safe writing, the user's folders, pictures and typefaces."""
