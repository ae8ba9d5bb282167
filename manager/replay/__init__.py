"""From the ledger to the state, and what a change does to it. It rolls nothing and reads no clock."""
