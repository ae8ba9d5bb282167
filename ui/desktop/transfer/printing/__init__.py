"""Previewing a PDF, saving it and sending it to a printer. Nothing here knows of campaigns."""
