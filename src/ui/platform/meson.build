ui_sources += files(
  'ttt-access.c',
  'ttt-clock.c',
  'ttt-compat.c',
  'ttt-fingers.c',
  'ttt-input.c',
  'ttt-keys.c',
  'ttt-pointer-guard.c',
  'ttt-press.c',
  'ttt-screen-reader.c',
  'ttt-touch.c',
)
