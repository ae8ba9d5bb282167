"""Sheet blocks, drawn on screen."""
