"""Reading and writing at length: the viewer and the editor of a `Prose` field."""
