ui_sources += files(
  'ttt-button.c',
  'ttt-choice.c',
  'ttt-confetti.c',
  'ttt-face.c',
  'ttt-fit-label.c',
  'ttt-icon.c',
  'ttt-kana.c',
  'ttt-pips.c',
)
