"""Generated dialogues, composed from wordings of each move."""
