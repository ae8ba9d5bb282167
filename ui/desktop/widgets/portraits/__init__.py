"""Choosing and cropping a portrait."""
