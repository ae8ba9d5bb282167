import io

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ui.desktop.widgets.portraits.editor import PortraitEditor


@pytest.fixture
def photo(tmp_path):
    """Red at the left and blue at the right."""
    image = Image.new("RGB", (400, 120), "red")
    image.paste("blue", (200, 0, 400, 120))
    image.save(tmp_path / "photo.webp", lossless=True)
    image.save(tmp_path / "photo.png")
    return tmp_path / "photo.webp"


@pytest.fixture(autouse=True)
def editing(user, new_campaign):
    campaign = new_campaign()
    campaign.add("Ada Quill")
    user.open(campaign, "Roster")
    user.click("Edit")
    yield
    QApplication.clipboard().clear()


def saved_portrait(user):
    user.click("Use this")
    user.click("Save")
    digest = user.state.character("Ada Quill").values["portrait"]
    return Image.open(io.BytesIO(user.session.campaign.picture(digest)))


def test_a_chosen_picture_is_cropped_by_keys_and_can_be_removed(user, photo):
    user.will_choose(photo)
    user.click("Choose a portrait")
    user.press(*[Qt.Key.Key_Right] * 20)
    portrait = saved_portrait(user)
    assert portrait.size == (100, 120)
    assert portrait.getpixel((2, 2))[2] > 240
    user.click("Edit")
    user.click("Remove the portrait")
    user.click("Save")
    assert user.state.character("Ada Quill").values["portrait"] == ""


def test_a_dropped_picture_is_cropped_by_mouse_and_zoom(user, photo):
    editor, mime = user.dialog.findChild(PortraitEditor), QMimeData()
    mime.setUrls([QUrl.fromLocalFile(photo)])
    how = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(editor, kind(QPointF(5, 5), *how))
    user.settle()
    for _ in range(2):
        QTest.keyClick(user.find("Zoom"), Qt.Key.Key_PageUp)
    QTest.mouseClick(user.find("The part to keep"), Qt.MouseButton.LeftButton, pos=QPoint(12, 170))
    portrait = saved_portrait(user)
    assert portrait.size == (50, 60)
    assert portrait.getpixel((48, 2))[0] > 240


def test_a_picture_is_pasted(user, photo):
    user.click("Paste a portrait")
    assert "There is no picture on the clipboard" in user.reads()
    QApplication.clipboard().setImage(QImage(str(photo.with_suffix(".png"))))
    QTest.keyClick(user.find("Choose a portrait"), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    assert saved_portrait(user).size == (100, 120)


def test_a_broken_picture_is_refused_and_the_form_keeps_its_typing(user, tmp_path):
    (tmp_path / "broken.jpg").write_text("not a picture")
    user.type("Role", "Scribe")
    user.will_choose(tmp_path / "broken.jpg")
    user.click("Choose a portrait")
    assert "not a JPEG, PNG or WebP" in user.reads()
    user.click("Save")
    values = user.state.character("Ada Quill").values
    assert (values["role"], values["portrait"]) == ("Scribe", "")
