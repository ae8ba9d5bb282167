"""Paper. All use of ReportLab is here."""
