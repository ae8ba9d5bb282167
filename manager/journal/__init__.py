"""What a campaign stores: entries, the steps that hold them, undo, and the fold into a ledger."""
