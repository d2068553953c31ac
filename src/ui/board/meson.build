ui_sources += files(
  'ttt-bands.c',
  'ttt-board.c',
  'ttt-geometry.c',
  'ttt-loupe.c',
  'ttt-mark.c',
  'ttt-scene.c',
  'ttt-signs.c',
  'ttt-square.c',
  'ttt-story-board.c',
  'ttt-story-scene.c',
  'ttt-thumbnail.c',
)
