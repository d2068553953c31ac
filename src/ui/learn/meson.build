ui_sources += files(
  'ttt-exercise-page.c',
  'ttt-learn-page.c',
  'ttt-lesson-button.c',
  'ttt-mistakes-card.c',
  'ttt-progress.c',
  'ttt-prompt.c',
  'ttt-trail.c',
)
