"""The bestiary, and a campaign's other catalogues."""
