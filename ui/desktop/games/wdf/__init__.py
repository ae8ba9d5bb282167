"""When Darkness Falls in the window. It needs only the shared views."""
