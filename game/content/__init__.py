"""Everything that a mod can say, and how it is read and checked."""
