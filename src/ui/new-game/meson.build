ui_sources += files(
  'ttt-new-game-dialog.c',
  'ttt-new-game-footer.c',
  'ttt-seat.c',
  'ttt-seats.c',
  'ttt-tile.c',
)
