"""What a person can ask. Each module declares its own calls, and `protocol` finds them."""
