"""The GM’s stalking kit, on paper."""
