"""Changes to crews and to what they hold."""
