"""What there is to read beside the game: the help, the ship's sheets, the ledger and the log."""
