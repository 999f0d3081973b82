"""From the learned models' scores to the chance that an editor would make an edit, and so to what is shown."""
