ui_sources += files(
  'ttt-autoplay.c',
  'ttt-graph.c',
  'ttt-move-heading.c',
  'ttt-replay-page.c',
  'ttt-timeline.c',
)
