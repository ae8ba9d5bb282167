"""Every dice rule of Necropolis."""
