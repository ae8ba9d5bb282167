"""The Nomicnecron in the window: the Map view, where actions are taken and corrected."""
