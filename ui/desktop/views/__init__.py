"""The pages of the window that games share. Each is a `View`, and `shared` declares them."""
