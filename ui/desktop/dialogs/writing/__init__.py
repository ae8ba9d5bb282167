"""Writing notes and write-ups, and what any form needs to hold a `Prose` field."""
