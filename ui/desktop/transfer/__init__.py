"""What goes in and out of the window: paper, spreadsheets and other copies of the campaign."""
