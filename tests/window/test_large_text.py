"""Text at 200% on a screen of 1024×600."""

from case import main
from fitting import FitTest


class LargeText(FitTest):
    def test_every_page_fits(self):
        self.set_gtk_settings(gtk_font_name="Cantarell 22")
        self.check_every_page(1024, 600)


if __name__ == "__main__":
    main(screen=(1024, 600))
