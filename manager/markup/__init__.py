"""Users' Markdown, parsed once into a small tree that the window and the PDFs both draw.

`parsing` loads the Markdown library, so whatever a launch imports must import it inside a function.
"""
