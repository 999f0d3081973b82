- id: sciedit
  name: sciedit
  description: Check scientific English in LaTeX and Markdown
  entry: sciedit check --force-exclude --no-includes
  language: python
  files: (?i)\.(tex|ltx|latex|rnw|md|markdown|mdown|mkd|qmd|rmd|myst)$
  # One process loads the models once.
  require_serial: true
