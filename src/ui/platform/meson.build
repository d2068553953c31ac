ui_sources += files(
  'ttt-access.c',
  'ttt-click-guard.c',
  'ttt-compat.c',
  'ttt-keys.c',
  'ttt-lull.c',
)
