"""Declared inputs. Forms, spreadsheet columns and KEY=VALUE arguments are all made from them."""
