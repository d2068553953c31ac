ui_sources += files(
  'ttt-announcer.c',
  'ttt-coin.c',
  'ttt-director.c',
  'ttt-play-board.c',
  'ttt-play-heading.c',
  'ttt-play-page.c',
  'ttt-play-sounds.c',
  'ttt-play-words.c',
  'ttt-player-card.c',
)
