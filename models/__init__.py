"""What training made. MODEL_CARD.md says from what, and how to rebuild each file."""
