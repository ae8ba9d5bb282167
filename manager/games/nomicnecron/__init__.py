"""The Nomicnecron: Necromancers who act by dated actions, and play no games."""
