from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication


def test_one_click_publishes_and_the_folder_is_remembered(organiser, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(tmp_path)
    )
    monkeypatch.setattr(
        "PySide6.QtGui.QDesktopServices.openUrl", lambda url: opened.append(url) or True
    )
    file = organiser.launch(demo=True).document.path
    before = file.read_bytes()
    organiser.click("Publish")
    assert not organiser.find("Open page").isEnabled()
    organiser.click("Publish now")
    assert (file.with_name(f"{file.stem} published") / "index.html").is_file()

    organiser.click("Change folder")
    organiser.launch(file).click("Publish")
    organiser.click("Publish now")
    organiser.click("Open page")
    assert [url.toLocalFile() for url in opened] == [(tmp_path / "index.html").as_posix()]
    organiser.click("Copy message 1")
    assert QApplication.clipboard().text() == (tmp_path / "bulletin.txt").read_text("utf-8")
    organiser.click("Copy picture")
    assert QApplication.clipboard().image().size() == QImage(str(tmp_path / "map.png")).size()
    QApplication.clipboard().clear()
    assert file.read_bytes() == before


def test_any_turn_can_be_published(organiser):
    o = organiser.launch(demo=True)
    o.click("Publish")
    o.pick("Turn to publish", "Turn 1")
    assert "RESULTS OF TURN 1" in o.reads()
    o.click("Publish now")
    (text,) = o.document.path.parent.glob("*/bulletin.txt")
    assert text.read_text(encoding="utf-8").startswith("Turn 1 of 12")
