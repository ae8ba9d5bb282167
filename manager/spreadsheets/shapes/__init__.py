"""The second stage: a table's shape. Which way up it is, where its header is, and what each row is."""
