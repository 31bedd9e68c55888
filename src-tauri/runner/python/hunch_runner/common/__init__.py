"""What the service and the worker share."""
