ui_sources += files(
  'ttt-columns.c',
  'ttt-costume.c',
  'ttt-edit-player-dialog.c',
  'ttt-face-row.c',
  'ttt-name-problem.c',
  'ttt-name-question.c',
  'ttt-player-button.c',
  'ttt-player-chooser.c',
  'ttt-player-face.c',
  'ttt-player-form.c',
  'ttt-prize-button.c',
  'ttt-sticker-view.c',
)
