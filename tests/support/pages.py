"""Reads the page for phones back, and makes a campaign whose every text tries to be markup."""

import io
from collections import defaultdict
from html.parser import HTMLParser

from PIL import Image

from manager.campaign import Campaign
from manager.changes import characters, games, notebook, scenarios
from manager.changes.holdings import things
from manager.changes.intents import with_pictures
from manager.files.pictures import prepare_picture
from manager.sharing.page.rendering import render_page

MARKUP = "<script>alert(1)</script>\"'><img src=//example.org/a onerror=alert(2)>{{7*7}}"
NAME = '<b>Bob</b> & "Co" </style>'
LONG = "W" * 60
WRITING = f"""# {MARKUP}

[Press](javascript:alert(3)) <a href="javascript:alert(4)">here</a>
![far](https://example.org/far.png) [[{NAME}]]

- **bold** *slanted* ~~struck~~ `code`
- {LONG}

3. third

> quoted
> twice

---

| {" | ".join(["Wide heading"] * 8)} |
|{"---|" * 8}
| {" | ".join(["cell"] * 8)} |

```
{LONG} </pre>
```
"""


class Page(HTMLParser):
    def __init__(self, campaign_or_file):
        super().__init__()
        self.elements, self._words, self._view = [], defaultdict(list), ""
        is_campaign = isinstance(campaign_or_file, Campaign)
        self.source = (
            render_page(campaign_or_file) if is_campaign else campaign_or_file.read_bytes()
        ).decode()
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag == "article":
            self._view = dict(attributes)["id"]

    def handle_data(self, data):
        self._words[self._view].extend(data.split())

    @property
    def views(self):
        """The words of each view, by its anchor."""
        return {anchor: " ".join(words) for anchor, words in self._words.items() if anchor}

    def view(self, kind, title):
        """The words of the sheet, crew, game, briefing or note that opens with this title."""
        of_the_kind = (words for anchor, words in self.views.items() if anchor.startswith(f"{kind}-"))
        return min((words for words in of_the_kind if title in words), key=lambda words: words.index(title))

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


def photo(width=1600, height=1200):
    data = io.BytesIO()
    Image.radial_gradient("L").resize((width, height)).save(data, "JPEG")
    return prepare_picture(data.getvalue(), side=width)


def unruly_campaign(path):
    picture = photo()
    kit = {"weapons": "Minigun: 4 Lethal, 12in, 40 shots", "notes": MARKUP, "equipment": LONG}
    plan = {"briefing": WRITING, "objectives": f"{MARKUP}\n{LONG}", "crews": [NAME], "secret": False}
    recruit = {"name": NAME, "crew": NAME, "player": NAME, "role": MARKUP, "portrait": picture.digest, **kit}
    story = (
        with_pictures(characters.add_character(recruit), {picture.digest: picture.data}),
        characters.add_character({"name": LONG, "crew": LONG, "player": LONG}),
        things.give({MARKUP.replace(";", ""): 1_000_000, LONG: 2}, None, f"crew:{NAME}"),
        games.record_game({NAME: {}, LONG: {}}, {"title": MARKUP}, victory=games.Victory([NAME])),
        notebook.write_up(1, f"{WRITING}\n![A <b>caption</b>](picture:{picture.digest})"),
        notebook.save_note(MARKUP, {"text": WRITING}),
        scenarios.save_scenario("", {"name": LONG, **plan}),
    )
    return Campaign.create_from(path, "necropolis", NAME, story)
