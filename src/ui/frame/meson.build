ui_sources += files(
  'ttt-dialog-stack.c',
  'ttt-dialog.c',
  'ttt-page.c',
  'ttt-stage.c',
  'ttt-toast.c',
)
