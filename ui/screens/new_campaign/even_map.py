"""Forecasting several generated maps, to offer the one with the most even start."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from campaign.errors import Refusal
from campaign.forecast.club import Club
from campaign.forecast.fair_start import unevenness
from campaign.forecast.forecast import Forecast, side_by_side
from campaign.play.actions import FoundCampaign
from ui.screens.new_campaign.form_state import SEEDS, FormState, founded
from ui.views.estimates import number
from ui.widgets.buttons import Button
from ui.widgets.forecast.background_run import BackgroundRun
from ui.widgets.layouts import STRETCH, card, column, fill, grid, grow, row
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text, hint

_MAPS = 6
_RUNS = 100


class EvenMap(QWidget):
    def __init__(self, form: FormState, use_seed: Callable[[int], object]) -> None:
        super().__init__()
        self._form, self._use_seed = form, use_seed
        self._tried: dict[int, FoundCampaign] = {}
        self._forecasts: dict[int, Forecast] = {}
        self._outdated = False
        self._run = BackgroundRun(self)
        self._bar = QProgressBar(maximum=_RUNS, textVisible=False)
        self._bar.setAccessibleName("Campaigns played on each map")
        self._content = Refreshable(self._build)
        self._run.progressed.connect(self._show_progress)
        fill(self, self._content, self._bar)
        self._bar.hide()

    def refresh(self) -> None:
        """Forget the forecasts once the form describes a campaign that is not one of them."""
        self.setVisible(self._form.deals_a_generated_map)
        if self._tried and self._tried.get(self._form.seed) != self._campaign(self._form.seed):
            self._outdated = self._form.seed in self._tried
            self._tried, self._forecasts = {}, {}
            self._run.stop()
        self._content.refresh()

    def _campaign(self, seed: int) -> FoundCampaign | None:
        try:
            return self._form.action_with_seed(seed)
        except Refusal:
            return None

    def _start(self) -> None:
        self._outdated = False
        self._run.start(self._search())
        self._content.refresh()

    def _search(self) -> Iterator[int]:
        """The map in the preview is tried, with those that Another map would show next."""
        self._tried, self._forecasts, first = {}, {}, self._form.seed
        for seed in ((first + n - 1) % SEEDS[-1] + 1 for n in range(_MAPS)):
            with suppress(Refusal):
                self._tried[seed] = self._form.action_with_seed(seed)
                position = founded(self._tried[seed])
                self._forecasts[seed] = Forecast(position, Club(), _RUNS, try_staying_at_home=False)
            yield 0
        if self._forecasts:
            yield from side_by_side(self._forecasts.values())

    def _show_progress(self) -> None:
        self._bar.setValue(self._run.done)
        self._bar.setVisible(self._run.is_running)
        if not self._run.is_running:
            self._content.refresh()

    def _build(self) -> QWidget:
        if self._run.is_running:
            working = hint(f"Playing {_RUNS} campaigns on each of {_MAPS} maps…")
            return row(grow(working), Button("Stop", self._run.stop, name="Stop comparing maps"))
        pack = self._form.pack.name
        if not (self._forecasts and self._run.done):
            offer = hint(
                f"The campaign has changed since the maps were compared. It now uses {pack}."
                if self._outdated
                else f"Hexfront can forecast {_MAPS} maps with {pack}, and offer the most even. "
                "If you want another rule pack, choose it first."
            )
            refusal = self._form.refusal_reason()
            return row(grow(offer), Button("Find an even map", self._start, refusal=refusal))
        gaps = {seed: unevenness(forecast) for seed, forecast in self._forecasts.items()}
        best, *others = sorted(gaps, key=gaps.__getitem__)
        close = [seed for seed in others if not gaps[seed].differs_from(gaps[best])]
        rows = (
            [
                row(
                    Text(f"Seed {seed}"),
                    Text("Most even", "strong", "good")
                    if seed == best
                    else Text("About as even" * (seed in close), "small", "muted"),
                    STRETCH,
                ),
                Text(f"{number(gaps[seed])} tiles"),
                self._use_button(seed),
            ]
            for seed in (best, *others)
        )
        about = (
            "How far the best start finishes ahead of the worst, "
            f"over {self._run.done} campaigns on each map with {pack}."
        )
        return card(column(hint(about), grid(rows)))

    def _use_button(self, seed: int) -> Button:
        in_use = seed == self._form.seed
        return Button(
            "In use" if in_use else "Use",
            partial(self._use_seed, seed),
            name=f"Use seed {seed}",
            refusal="This map is in the preview." if in_use else None,
            compact=True,
        )
