"""The first stage of an import: from a file or the clipboard to sheets of cells."""
