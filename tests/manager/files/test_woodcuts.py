import io

import pytest
from PIL import Image, ImageStat

from manager.files.pictures import PORTRAIT_SHAPE
from manager.files.woodcuts import bust
from manager.games import GAMES


def test_the_same_parts_give_the_same_picture():
    draw = bust.__wrapped__
    assert draw("skull hood:red") == draw("skull hood:red") != draw("skull hood:grey")


@pytest.mark.parametrize("game", GAMES)
def test_all_but_one_of_a_sample_have_a_portrait_of_their_own_that_is_light_on_ink(sample, game):
    campaign = sample(game)
    digests = [character.values["portrait"] for character in campaign.state.characters.values()]
    assert digests.count("") == 1
    assert len(set(digests)) == len(digests)
    for digest in filter(None, digests):
        grey = Image.open(io.BytesIO(campaign.picture(digest))).convert("L")
        assert grey.width / grey.height == PORTRAIT_SHAPE
        assert ImageStat.Stat(grey).mean[0] > 0.55 * 255
