import pytest

from ui.views.story_markdown import html


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("*Dawn*\ncame", "<p><em>Dawn</em><br />\ncame</p>"),
        ("# Aftermath", "<h4>Aftermath</h4>"),
        ("One.\n\n    Two.", "<p>One.</p>\n<p>Two.</p>"),
        ("<img src=a.png>", "<p>&lt;img src=a.png&gt;</p>"),
        ("![a <tank>](https://example.org/a.png)", "<p>a &lt;tank&gt;</p>"),
        ("![tank](tank.png)", "<p>![tank](tank.png)</p>"),
        ("[notes](../notes.txt)", "<p>[notes](../notes.txt)</p>"),
        ("[notes](file:///notes.txt)", "<p>[notes](file:///notes.txt)</p>"),
        ("[club](https://example.org/)", '<p><a href="https://example.org/">club</a></p>'),
    ],
)
def test_markdown_has_no_raw_html_and_loads_nothing(typed, shown):
    assert html(typed).strip() == shown
