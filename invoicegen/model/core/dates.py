"""Issue dates and due dates."""

import calendar
import datetime
from dataclasses import dataclass
from random import Random

DAY = datetime.timedelta(1)
_MIN_DATE = datetime.date(2010, 1, 1)
_DAYS_PER_YEAR = 365
_ACTIVE_PERIOD_DAYS = 4 * _DAYS_PER_YEAR  # the time span of a recurring supplier's invoices


@dataclass(frozen=True, slots=True)
class InvoiceSchedule:
    """A supplier's invoice dates. They never decrease with the sequence index and never exceed the reference date."""

    start: datetime.date
    duration_days: int
    midpoint_index: int  # the sequence index at which half of `duration_days` has elapsed
    includes_weekends: bool

    def sample_date(self, sequence_index: int, rng: Random) -> datetime.date:
        """Return the date of the supplier's invoice at `sequence_index`, counted from 0."""
        progress = sequence_index + rng.random()
        date = self.start + int(self.duration_days * progress / (progress + self.midpoint_index)) * DAY
        return date if self.includes_weekends else date - max(0, date.weekday() - 4) * DAY


def sample_schedule(rng: Random, reference_date: datetime.date, is_recurring: bool) -> InvoiceSchedule:
    """Return a schedule that ends by `reference_date`. Recent years are more probable."""
    history_days = max((reference_date - _MIN_DATE).days - 2, _DAYS_PER_YEAR)
    duration_days = min(_ACTIVE_PERIOD_DAYS, history_days) if is_recurring else 0
    age_days = duration_days + int((history_days - duration_days) * rng.random() ** 1.7)
    return InvoiceSchedule(reference_date - age_days * DAY, duration_days, rng.randint(30, 150), rng.random() < 0.25)


def sample_earlier_date(rng: Random, date: datetime.date, max_days: int) -> datetime.date:
    """Return a date 0 to `max_days` days before `date`. Small offsets are more probable."""
    return date - int((max_days + 1) * rng.random() ** 2) * DAY


def compute_due_date(issue_date: datetime.date, days: int, end_of_month: bool) -> datetime.date:
    """Return `issue_date` plus `days`, moved to the last day of that month if `end_of_month` is true."""
    date = issue_date + days * DAY
    return date.replace(day=calendar.monthrange(date.year, date.month)[1]) if end_of_month else date
