"""A screen of 800×480, of which a panel takes 40 pixels."""

from case import main
from fitting import FitTest


class SmallScreen(FitTest):
    def test_every_page_fits(self):
        self.check_every_page(800, 440)


if __name__ == "__main__":
    main(screen=(800, 480))
