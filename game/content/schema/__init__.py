"""The shape of each `[KIND.ID]` table."""
