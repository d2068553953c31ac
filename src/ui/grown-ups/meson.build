ui_sources += files(
  'ttt-erasure-question.c',
  'ttt-grown-ups-page.c',
  'ttt-player-list.c',
  'ttt-task-button.c',
)
