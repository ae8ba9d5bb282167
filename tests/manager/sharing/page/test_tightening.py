"""What is left out of the page changes nothing that a reader sees."""

from markupsafe import Markup

from manager.sharing.page.tightening import tight_markup, tight_style


def test_users_quotes_and_line_ends_stay_as_they_are_meant():
    text = '6" x="y" </p>\n<p>'
    markup = Markup('<div class="a" title="{0}">\n<p>{0}</p>\n</div>').format(text)
    escaped = "6&#34; x=&#34;y&#34; &lt;/p&gt;\n&lt;p&gt;"
    assert tight_markup(str(markup)) == (
        f'<div class=a title="{escaped}"><p>6" x="y" &lt;/p&gt;\n&lt;p&gt;</div>'
    )


def test_a_style_keeps_the_spaces_that_have_a_meaning():
    style = "/* Why. */\n.a :is(b, i) > c { width: calc(1px + 2%); margin: 0 auto }\n"
    assert tight_style(style) == ".a :is(b,i)>c{width:calc(1px + 2%);margin:0 auto}"
