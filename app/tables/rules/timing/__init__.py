"""The rules about time: deadlines and grace, pauses, rests and nudges."""
