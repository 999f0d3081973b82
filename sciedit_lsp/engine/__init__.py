"""From a manuscript's source to its findings: settings, projects, caches, merging and suppression."""
