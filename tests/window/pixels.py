"""What is on the screen, and how well it can be told apart."""

import math
import subprocess
from collections import Counter

from accessibility import Rectangle

Colour = tuple[int, ...]


class Picture:
    """A part of the screen. All coordinates are the screen's."""

    def __init__(self, area: Rectangle) -> None:
        self.left, self.top, self.width, self.height = area
        self.data = subprocess.run(
            ["import", "-silent", "-window", "root", "-depth", "8", "-crop",
             f"{self.width}x{self.height}+{self.left}+{self.top}", "rgb:-"],
            check=True, stdout=subprocess.PIPE).stdout

    def at(self, x: int, y: int) -> Colour:
        start = 3 * ((y - self.top) * self.width + x - self.left)
        return tuple(self.data[start:start + 3])

    def colours(self, area: Rectangle) -> list[tuple[Colour, int]]:
        """Each with its number of pixels, the commonest first."""
        x, y, width, height = area
        counts: Counter[Colour] = Counter()
        for row in range(y - self.top, y - self.top + height):
            start = 3 * (row * self.width + x - self.left)
            line = self.data[start:start + 3 * width]
            counts.update(zip(line[0::3], line[1::3], line[2::3]))
        return counts.most_common()

    def colours_around(self, x: int, y: int, radius: int) -> list[tuple[Colour, int]]:
        """As colours(), within a circle."""
        counts: Counter[Colour] = Counter()
        for down in range(-radius, radius + 1):
            across = math.isqrt(radius * radius - down * down)
            counts.update(dict(self.colours((x - across, y + down, 2 * across + 1, 1))))
        return counts.most_common()


def luminance(colour: Colour) -> float:
    """As WCAG 2 defines it, from 0 to 1."""
    red, green, blue = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
                        for value in (channel / 255 for channel in colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
