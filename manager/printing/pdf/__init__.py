"""Drawing on a page: papers, fonts, text and the flow from page to page."""
