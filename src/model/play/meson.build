model_sources += files(
  'ttt-adviser.c',
  'ttt-game.c',
  'ttt-opponent.c',
  'ttt-options.c',
  'ttt-practice.c',
  'ttt-review.c',
  'ttt-series.c',
)
