"""Hidden movement: the grid of Stalk Points, the GM’s plan, and the hunt."""
