ui_sources += files(
  'ttt-animation.c',
  'ttt-drawing.c',
  'ttt-palette.c',
  'ttt-portrait.c',
  'ttt-style.c',
)
