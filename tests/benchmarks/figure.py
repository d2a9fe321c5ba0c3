from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    work: str
    amount: float
    baseline: float
    unit: str
    against: str
    most: float
    """The greatest ratio of the two that meets the target."""

    def __str__(self):
        ratio = self.amount / self.baseline
        shown = f"{ratio:.2f}×" if ratio > 0.2 else f"1/{1 / ratio:.0f}"
        target = f"{self.most:g}×" if self.most > 0.2 else f"1/{1 / self.most:.0f}"
        amount, baseline = (
            f"{n:.{1 if n < 100 else 0}f} {self.unit}" for n in (self.amount, self.baseline)
        )
        cells = (self.work, amount, f"{baseline}, {self.against}", shown, f"at most {target}")
        return f"| {' | '.join(cells)} | {'yes' if ratio <= self.most else 'no'} |"
