ui_sources += files(
  'ttt-bar.c',
  'ttt-clamp.c',
  'ttt-flex-box.c',
  'ttt-layout.c',
  'ttt-size-class.c',
  'ttt-zoom.c',
)
