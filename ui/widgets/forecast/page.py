"""The forecast's page: what is assumed on the left, and the answers on the right."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.forecast.forecast import Forecast, side_by_side, under_rules
from campaign.rules.ruleset import Ruleset
from ui.views import forecast as view
from ui.widgets.buttons import Button
from ui.widgets.forecast.assumptions import Assumptions
from ui.widgets.forecast.background_run import BackgroundRun
from ui.widgets.forecast.comparison import Comparison, Subject
from ui.widgets.forecast.results import Results
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, wide
from ui.widgets.text import Name, Prose, Text, hint


class ForecastPage(QWidget):
    """It starts by itself, and starts again whenever an assumption is changed."""

    def __init__(self, subject: Callable[[], Subject], close: Callable[[], object]) -> None:
        """`subject` may refuse, and the page then says why."""
        super().__init__()
        self._subject, self._stale = subject, True
        self._compared: dict[str, Forecast] = {}
        self._run = BackgroundRun(self)
        self._assumptions, self._comparison = Assumptions(), Comparison(self._last_rules)
        self._results, self._refusal = Results(), Prose("", "lead", "bad")
        self._status = Name("", tone="muted")
        self._legend = Name("", "strong", "accent"), Name("", "strong", "good")
        self._bar = wide(QProgressBar(textVisible=False), 140)
        self._bar.setAccessibleName("Campaigns played")
        self._cancel = Button("Cancel", self._run.stop, name="Cancel the forecast")
        self._again = Button("Start again", self.restart)
        heading = row(
            Text("Forecast", "title"),
            row(*self._legend, gap=14, margin=(8, 0)),
            STRETCH,
            self._status,
            self._bar,
            self._cancel,
            self._again,
            Button("Close", close, "primary", name="Close the forecast"),
            margin=(16, 10),
        )
        questions = column(
            hint("Simulated players play the campaign to its end, many times. Nothing is saved."),
            self._comparison,
            self._assumptions,
            STRETCH,
            gap=14,
            margin=14,
        )
        answers = column(self._refusal, self._results, STRETCH, margin=(16, 2))
        fill(
            self,
            wide(column(scrolling(questions), surface="panel"), 320),
            grow(column(heading, scrolling(answers), gap=0)),
            across=True,
            gap=0,
        )
        self._run.progressed.connect(self._show_progress)
        self._assumptions.changed.connect(self.restart)
        self._comparison.changed.connect(self.restart)

    def restart(self) -> None:
        """Forecast afresh, as soon as the page is in sight."""
        self._stale = not self.isVisible()
        if self._stale:
            return
        try:
            self._compared, problem = self._forecasts(), ""
        except Refusal as refusal:
            self._compared, problem = {}, str(refusal)
        self._refusal.say(problem)
        if self._compared:
            self._run.start(side_by_side(self._compared.values()))
        else:
            self._run.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.restart()

    def _forecasts(self) -> dict[str, Forecast]:
        subject, asked = self._subject(), self._assumptions
        positions = {subject.rules_name: subject.position}
        if other := self._comparison.other_rules(subject):
            name, rules = other
            positions[view.other_name(name, subject.rules_name)] = under_rules(
                subject.position, rules
            )
        return {
            name: Forecast(position, asked.club, asked.runs, asked.seed)
            for name, position in positions.items()
        }

    def _last_rules(self) -> Ruleset | None:
        return next((each.start.rules for each in reversed(self._compared.values())), None)

    def _show_progress(self) -> None:
        running, runs = self._run.is_running, self._assumptions.runs
        done = self._run.done if self._compared else 0
        played = names.counted(runs, "campaign")
        if done < runs:
            played = f"{'' if running else 'Cancelled after '}{done:,} of {played}"
        self._status.setText(played if self._compared else "")
        self._bar.setRange(0, runs)
        self._bar.setValue(done)
        self._bar.setVisible(running)
        self._cancel.setVisible(running)
        self._again.setVisible(bool(self._compared) and not running and done < runs)
        for label, name in zip(self._legend, [*self._compared, "", ""], strict=False):
            label.setText(name and f"● {name}")
        self._results.setVisible(bool(done))
        if done:
            self._results.show_forecasts(self._compared)


class WithForecast(QStackedWidget):
    """A screen's content, whose place the forecast takes for as long as it is open."""

    def __init__(self, content: QWidget, subject: Callable[[], Subject]) -> None:
        super().__init__()
        self._content, self._subject = content, subject
        self._page: ForecastPage | None = None
        self.addWidget(content)

    def open_forecast(self) -> None:
        """The assumptions are as they were left, and the answers are worked out afresh."""
        if not self._page:
            self._page = ForecastPage(self._subject, self.close_forecast)
            self.addWidget(self._page)
        self._page.restart()
        self.setCurrentWidget(self._page)
        self._page.setFocus()

    def close_forecast(self) -> None:
        self.setCurrentWidget(self._content)

    def refresh(self) -> None:
        if self._page:
            self._page.restart()
