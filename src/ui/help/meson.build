ui_sources += files(
  'ttt-about.c',
  'ttt-rules-window.c',
  'ttt-shortcuts-window.c',
  'ttt-shortcuts.c',
)
