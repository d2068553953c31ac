model_sources += files(
  'ttt-awards.c',
  'ttt-catch-up.c',
  'ttt-prize.c',
)
