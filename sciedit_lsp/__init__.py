"""An offline copy editor for scientific English."""
