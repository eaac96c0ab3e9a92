"""What the full screen shows in pictures, put in words that can be read aloud."""
