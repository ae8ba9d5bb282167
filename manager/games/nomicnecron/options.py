"""What the Nomicnecron adds to the command line."""

ACTIONS = (
    "travel",
    "possess",
    "reanimate",
    "study",
    "restock",
    "hourglass",
    "stun",
    "idle",
    "return",
    "adjust",
)
"""The keys of `actions.INPUTS`, for the help of `act`, which cannot wait for the game to be imported."""
