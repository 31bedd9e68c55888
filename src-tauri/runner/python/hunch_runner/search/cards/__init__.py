"""Searching for the scripts of one member, and choosing its cards among them."""
