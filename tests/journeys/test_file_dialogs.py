from pathlib import Path


def test_dialogs_start_beside_the_campaign_and_then_where_last_used(
    organiser, veridian, tmp_path, monkeypatch
):
    started, maps = [], tmp_path / "maps"
    maps.mkdir()
    answers = [maps / "map.csv", "", ""]

    def dialog(_parent, _title, start, *_kinds, **_options):
        started.append(Path(start))
        return str(answers.pop(0)), ""

    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(f"PySide6.QtWidgets.QFileDialog.{name}", dialog)
    o = organiser.launch(veridian)
    o.press("Ctrl+E")
    o.press("Ctrl+O")
    o.launch(demo=True)
    o.press("Ctrl+Shift+S")
    assert [started[0].parent, started[1], started[2].parent] == [veridian.parent, maps, maps]
