model_sources += files(
  'ttt-better-move.c',
  'ttt-course.c',
  'ttt-exercise.c',
  'ttt-lesson-run.c',
  'ttt-mistake-run.c',
  'ttt-mistakes.c',
  'ttt-places.c',
  'ttt-puzzle-id.c',
  'ttt-retry.c',
  'ttt-shortlist.c',
  'ttt-survey.c',
  'ttt-tutor.c',
)
