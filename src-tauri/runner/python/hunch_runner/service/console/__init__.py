"""What code prints, and what it asks for."""
