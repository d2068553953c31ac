"""The ways to For Grown-Ups, for the tests that need what only it has."""

from case import WindowTest


def do_task(test: WindowTest, task: str, player: str = "") -> None:
    """By keys, which also scroll the button into sight."""
    if not test.game.widgets("Show Files"):
        test.choose_from_menu("For Grown-Ups")
    test.see("Show Files")
    if player:
        test.game.click(player)
    test.eventually(lambda: test.is_enabled(task), True)
    test.tab_to(task)
    test.press("Return")
