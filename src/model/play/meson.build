model_sources += files(
  'ttt-adviser.c',
  'ttt-erasure.c',
  'ttt-game.c',
  'ttt-offers.c',
  'ttt-opponent.c',
  'ttt-options.c',
  'ttt-practice.c',
  'ttt-review.c',
  'ttt-series-game.c',
  'ttt-series.c',
  'ttt-waiting.c',
)
