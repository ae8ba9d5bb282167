"""Spreadsheets, JSON and other copies of a campaign, in and out."""
