ui_sources += files(
  'ttt-home-page.c',
  'ttt-other-faces.c',
  'ttt-play-button.c',
  'ttt-sticker-grid.c',
  'ttt-sticker-words.c',
)
