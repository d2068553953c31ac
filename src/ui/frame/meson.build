ui_sources += files(
  'ttt-bubble.c',
  'ttt-confirm-dialog.c',
  'ttt-dialog-stack.c',
  'ttt-dialog.c',
  'ttt-narrator.c',
  'ttt-page.c',
  'ttt-stage.c',
  'ttt-toast.c',
)
