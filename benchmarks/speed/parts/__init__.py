"""What a run can measure, with a module for each part that needs more than a load."""
