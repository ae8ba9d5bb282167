"""Choosing, cropping and showing portraits."""
