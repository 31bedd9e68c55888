"""Planting bugs, hunting them, and searching for inputs. docs/discovery.md explains the method."""
