# One program holds every case, so that a change to the game costs one link.
ui_tests = [
  'play',
  'sound',
]

ui_test_sources = files('act.c', 'desktop.c', 'harness.c', 'look.c')
foreach name : ui_tests
  ui_test_sources += files('test-@0@.c'.format(name))
endforeach
