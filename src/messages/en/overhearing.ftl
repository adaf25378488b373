edits-removed-heading = **Removed or replaced**
