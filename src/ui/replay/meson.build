ui_sources += files(
  'ttt-graph.c',
  'ttt-move-heading.c',
  'ttt-replay-page.c',
  'ttt-timeline.c',
)
