"""One row of the benchmark."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`value` is None when it could not be measured, and `met` when there is nothing to judge."""

    what: str
    value: float | None
    unit: str = ""
    target: str = ""
    met: bool | None = None
    note: str = ""

    def __str__(self) -> str:
        value = "skipped" if self.value is None else amount(self.value, self.unit)
        target = f"; target {self.target}" if self.target else ""
        return f"{self.what}: {value}{target}{f' ({self.note})' if self.note else ''}"


Measure = Callable[[bool], Iterable[Figure]]  # it is told whether to be quick


def amount(value: float, unit: str) -> str:
    digits = 4 if unit == "%" else 3
    number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.{digits}g}"
    return f"{number}{unit}" if unit in ("%", "") else f"{number} {unit}"


def at_least(what: str, value: float, least: float, unit: str, note: str = "") -> Figure:
    return Figure(what, value, unit, f"at least {amount(least, unit)}", bool(value >= least), note)


def under(what: str, value: float, limit: float, unit: str, note: str = "") -> Figure:
    return Figure(what, value, unit, f"under {amount(limit, unit)}", bool(value < limit), note)
