"""The commands, and the front ends that need no screen."""
