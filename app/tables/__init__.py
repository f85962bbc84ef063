"""A table as pure data: its commands, what each viewer sees, and the diffs between versions."""
