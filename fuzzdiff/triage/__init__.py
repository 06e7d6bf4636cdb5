"""From failures to findings: minimize, find the trigger, tell defects apart."""
