"""Campaigns as PDFs. All use of ReportLab is here.

`registry` lists the documents, and `rendering` prints one. A document (`documents`, `games`) lays a sheet's
`blocks` out, and those draw through `pdf`.
"""
