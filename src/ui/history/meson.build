ui_sources += files(
  'ttt-history-page.c',
  'ttt-history-row.c',
  'ttt-history-slot.c',
  'ttt-list-culling.c',
  'ttt-record-bar.c',
  'ttt-record-row.c',
)
