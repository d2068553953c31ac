ui_sources += files(
  'ttt-animation.c',
  'ttt-drawing.c',
  'ttt-palette.c',
  'ttt-style.c',
)
