"""Markdown: markdown-it-py parses CommonMark and tables, once the syntax of the other flavours is masked."""
