"""One training loop for every family, and fine-tuning built on it."""
