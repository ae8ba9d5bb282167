"""The page for phones: the public campaign as one HTML file, which needs no network, server or script.

`contents` and `sheets` choose what it says, and `rendering` pours that into the templates of resources/page.
"""
