"""Names in any script. The computer has no fonts but those that a test installs."""

import random
from itertools import accumulate

import pypdfium2
import pytest
from PIL import ImageChops

from manager.markup.tree import Span
from manager.printing.pdf import fallback
from manager.printing.pdf.breaks import best_break
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.letters import letters_of
from manager.printing.pdf.paper import Paper
from manager.printing.pdf.shaping import shape
from manager.printing.pdf.spans import wrap_spans
from manager.printing.pdf.text import KICKER, Style, fit, measure, wrap
from manager.printing.rendering import render
from tests.support import fonts
from tests.support.pdfs import Document

LARGE = Style(60)
FAMILY = "👨\u200d👩\u200d👧"


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    def forget():
        for cached in (fallback._files, fallback.font_for, shape, wrap, fit):
            cached.cache_clear()

    folder = tmp_path / "fönts"
    folder.mkdir()
    monkeypatch.setattr("manager.files.typefaces._FONT_FOLDERS", [str(folder)])
    forget()
    yield folder
    forget()


def line(text, style=LARGE):
    pdf = Pdf("A line", Paper.A4)
    pdf.new_page(size=(500, 130))
    pdf.text(20, 90, text, style)
    return pdf.finish()


def seen(text, style=LARGE):
    return pypdfium2.PdfDocument(line(text, style).data)[0].render().to_pil().convert("RGB")


def ink(text, style=LARGE):
    """Its left, top, right and bottom."""
    return ImageChops.invert(seen(text, style)).getbbox()


@pytest.mark.parametrize("what", ["sheets", "cards", "roster", "chronicle"])
def test_names_print_with_the_bundled_fonts_and_can_be_found(empty, what):
    names = ["Żaneta Łęcka", "Ελένη", "Дмитрий", "क्षत्रिय किताब", "ผู้ใหญ่น้ำ", "السلام", "שרה", "Bones ★☠⚔"]
    empty.add(" ".join(names[:4]))
    empty.add(" ".join(names[4:]))
    result = render(empty, what)
    assert result.warnings == ()
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(result.data)]
    for word in " ".join(names).split():
        assert any(page.search(word).get_next() for page in pages), word


def test_a_thai_tone_mark_stands_above_the_vowel():
    assert ink("ที่")[1] < ink("ที")[1] - 8


def test_thai_marks_in_a_title_stay_under_the_line_above(empty):
    empty.add("น้ำผึ้ง")
    data = render(empty, "sheets").data
    kicker = Document(data).pages[0].letters[0]
    page = pypdfium2.PdfDocument(data)[0].render(scale=3).to_pil().convert("RGB")
    beside_the_kicker = page.crop((0, 0, 900, int(3 * kicker.bottom)))
    darkest_red, _ = beside_the_kicker.getchannel("R").getextrema()
    assert darkest_red > 100


def test_devanagari_is_joined_and_its_short_i_comes_first():
    assert measure("क्ष", LARGE) < 0.8 * measure("कष", LARGE)
    ((cluster,),) = (run.clusters for run in shape("कि", Face.REGULAR).runs)
    assert cluster.glyphs[-1].number == cluster.glyphs[-1].font.get_nominal_glyph(ord("क"))


@pytest.mark.parametrize("style", [LARGE, KICKER.sized(60)])
def test_arabic_is_joined_even_where_letters_are_spaced(style):
    picture, (left, _, right, _) = seen("محمد", style), ink("محمد", style)
    assert all(
        picture.crop((x, 0, x + 1, 130)).convert("L").getextrema()[0] < 200
        for x in range(left + 2, right - 2)
    )


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("Crew: محمد (علي)", "Crew:(يلع)دمحم"),
        ("Led by محمد (Bob) today", "Ledbyدمحم(Bob)today"),
        ("Led by محمد [3] today", "Ledby[3]دمحمtoday"),
        ("Led by محمد · 3 wins", "Ledbyدمحم·3wins"),
        ("محمد علي won.", "يلعدمحمwon."),
        ("محمد علي took Aim.", "يلعدمحمtookAim."),
        ("ذهب محمد مع Bob.", ".Bobعمدمحمبهذ"),
        ("هذا orc كبير.", ".ريبكorcاذه"),
        ("שרה (לוי) 12", "12(יול)הרש"),
    ],
)
def test_brackets_and_numbers_keep_their_places_beside_hebrew_and_arabic(typed, from_the_left):
    assert Document(line(typed, Style(12))).letters == from_the_left


def test_each_line_and_style_keeps_the_direction_of_its_paragraph():
    style = Style(12)
    _, last = wrap("Everybody followed محمد!", style, measure("Everybody followed", style)).lines
    assert Document(line(last, style)).letters == "دمحم!"
    ((_, plain),) = (
        each.pieces for each in wrap_spans((Span("Follow", bold=True), Span(" محمد!")), style, 400)
    )
    assert Document(line(plain.text, style)).letters == "دمحم!"


@pytest.mark.parametrize("style", [Style(30), KICKER.sized(30)])
def test_text_is_as_wide_as_it_was_measured(style):
    text = "H हिन्दी น้ำ محمد ☠ H"
    assert ink(text, style)[2] == pytest.approx(20 + measure(text, style), abs=4)


@pytest.mark.parametrize("letter", ["ที่", "น้ำ", "เก", "क्षि", "e\u0301", FAMILY, "👍🏽", "🇬🇧", "1\ufe0f\u20e3"])
def test_a_line_never_breaks_inside_a_letter(letter):
    assert wrap(letter * 3, LARGE, 1).lines == (letter,) * 3


def both_wraps(text, width):
    """Its lines as plain text and as Markdown."""
    marked_up = [
        "".join(piece.text for piece in line.pieces) for line in wrap_spans((Span(text),), LARGE, width)
    ]
    return [each.strip("\u200b") for each in wrap(text, LARGE, width).lines], marked_up


@pytest.mark.parametrize(
    "whole",
    [
        "เด็กๆ|ไป|เสีย|กัน|ที่|เมื่อ|ศักดิ์|ดี ๆ|และ|น้ำ|มืด",
        "ເດັກ|ໄປ|ກັບ|ເຮືອ|ໃດໆ|ແລະ|ນ້ຳ",
        "ណាស់|ខ្មែរ|ធំៗ|ចាស់|ទៅ។",
        "မြန်|မာ|နိုင်|ငံ|သည်။|ကျောင်း|သား",
    ],
    ids=["Thai", "Lao", "Khmer", "Burmese"],
)
def test_unspaced_text_never_breaks_where_its_spelling_forbids(whole):
    parts = whole.split("|") * 3
    edges, text = set(accumulate(map(len, parts))), "".join(parts)
    least = max(measure(part, LARGE) for part in parts)
    for room in range(2, 8):
        for lines in both_wraps(text, least * room / 2 + 1):
            rest = text
            for each in lines:
                rest = rest.lstrip().removeprefix(each)
                assert len(text) - len(rest) in edges, lines
            assert not rest


@pytest.mark.parametrize(
    ("typed", "fits", "first_line"),
    [
        ("ทุกคนอยู่สู้จนกระทั่งกระสุนหมด", "ทุกคนอยู่สู้จนกระทั่งกระ", "ทุกคนอยู่สู้จนกระทั่ง"),
        ("พบกับศพเดินได้จำนวนมาก", "พบกับศพเดินได้จำน", "พบกับศพเดิน"),
        ("ພາສາທາງການຂອງປະເທດລາວ", "ພາສາທາງການຂອງປະເທ", "ພາສາທາງການຂອງ"),
    ],
)
def test_a_short_first_syllable_stays_with_its_word(typed, fits, first_line):
    letters = letters_of(typed)[: len(letters_of(fits)) + 1]
    assert "".join(letters[: best_break(letters)]) == first_line


def test_a_zero_width_space_is_where_a_line_breaks():
    words = ["ความ", "ตาย", "ของ", "คน"]
    width = measure("ความตายขอ", LARGE)
    plain, marked_up = both_wraps("\u200b".join(words), width)
    assert [each.replace("\u200b", "") for each in plain] == marked_up == ["ความตาย", "ของคน"]


def test_a_script_comes_from_the_computers_fonts_past_damaged_ones(font_folder):
    (font_folder / "Nirmala.ttf").write_bytes(b"not a font")
    (font_folder / "msyh.ttc").write_bytes(b"")
    (font_folder / "LastResort.otf").write_bytes(fonts.in_layers("கন张"))
    (font_folder / "Some Other Script.TTC").write_bytes(fonts.collection("கন张"))
    result = line("கন张")
    assert (result.warnings, Document(result).letters) == ((), "கন张")
    assert seen("கন张") == seen("★★★")


@pytest.mark.parametrize("made", [fonts.in_layers, fonts.in_pictures])
def test_emoji_are_in_colour_and_symbols_only_if_asked(font_folder, made):
    (font_folder / "seguiemj.ttf").write_bytes(made("💀☠👨👩👧"))
    for text in ("💀", "☠\ufe0f", FAMILY, "☠"):
        colours = {colour for _, colour in seen(text).getcolors(10_000)}
        assert (fonts.RED in colours) == (text != "☠")
        assert Document(line(text)).letters == text


def test_a_glyph_in_layers_stands_where_its_outline_would(font_folder):
    (font_folder / "seguiemj.ttf").write_bytes(fonts.in_layers("💀"))
    painted, outline = (seen(text).getchannel("G") for text in ("💀", "★"))
    assert sum(ImageChops.difference(painted, outline).histogram()[160:]) < 10


def test_the_computers_fonts_are_not_searched_for_what_is_bundled(monkeypatch):
    monkeypatch.setattr(fallback, "installed_fonts", lambda: pytest.fail("It searched."))
    assert b"Type3" not in line("Żaneta · “Ελένη” ×2 6″").data
    assert line("हिन्दी น้ำ محمد ☠").warnings == ()


def test_without_a_cjk_font_the_reader_supplies_one():
    result = line("龙ぬ똠")
    assert Document(result).says("龙ぬ똠")
    assert all(font in result.data for font in (b"STSong-Light", b"HeiseiMin-W3", b"HYSMyeongJo-Medium"))
    assert "rely on the fonts of whatever opens it" in result.warnings[0]


def test_a_letter_that_no_font_has_is_named(empty):
    empty.add("Bones 💀\ufe0f", notes="Throws 6″ at 𝕭ob")
    result = render(empty, "cards")
    assert result.warnings == ("No font has 💀 (U+1F480 skull). A question mark is printed instead.",)
    assert Document(result).says("Bones ?") and Document(result).says('Throws 6" at Bob')


def test_more_clusters_than_one_font_holds_read_back_and_give_the_same_bytes():
    text = "".join(consonant + vowel for consonant in "कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह" for vowel in "ािीुूेैोौ")
    assert Document(line(text, Style(7))).letters == text
    assert line(text) == line(text)


def test_any_mixture_prints():
    rng = random.Random(1)
    chars = "a1 ()[·\t\0\x85\u0301\u0378\u0600\u200c\u200d\u200f\u2067\ufe0f\ufdfaשָملاَ٣कि्เก้ำ☠💀🏽🇬张\ue000"
    for _ in range(150):
        text = "".join(rng.choices(chars, k=rng.randint(1, 9)))
        assert "".join(letters_of(text)) == text
        assert shape(text, Face.BOLD).width >= 0
    assert Document(line("".join(rng.choices(chars, k=600)))).letters
