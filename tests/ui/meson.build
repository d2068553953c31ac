# One program holds every case, so that a change to the game costs one link.
ui_tests = [
  'appearance',
  'better-move',
  'board',
  'fit',
  'frame',
  'grown-ups',
  'history',
  'home',
  'languages',
  'layout',
  'learn',
  'narrator',
  'new-game',
  'paint',
  'platform',
  'play',
  'play-opponent',
  'players',
  'prizes',
  'quitting',
  'release',
  'replay',
  'sound',
  'speech',
  'targets',
  'touch',
  'tour',
  'waiting',
  'widgets',
]

ui_test_sources = files(
  'act.c',
  'desktop.c',
  'fit.c',
  'harness.c',
  'look.c',
  'misfits.c',
  'pixels.c',
  'speech.c',
  'targets.c',
  'test-long-tour.c',
)
foreach name : ui_tests
  ui_test_sources += files('test-@0@.c'.format(name))
endforeach
