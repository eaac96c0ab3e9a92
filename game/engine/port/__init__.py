"""What can be done in port."""
