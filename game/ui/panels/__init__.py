"""The parts of the play screen. Each draws the desk as rows, and knows nothing of Textual."""
