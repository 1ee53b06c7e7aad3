"""Text as such: a post's structure, phrases, patterns, masking and safe Markdown."""
