model_sources += files(
  'ttt-history-entry.c',
  'ttt-history-people.c',
  'ttt-history-stickers.c',
  'ttt-history.c',
  'ttt-record.c',
)
