"""sciedit beside LanguageTool and Harper. docs/benchmarks.md gives the method."""
