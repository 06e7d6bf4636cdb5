"""What is known of each op."""
