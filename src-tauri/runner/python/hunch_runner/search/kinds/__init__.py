"""What kind of value each name holds, going by how the code uses it. Nothing here runs the code."""
