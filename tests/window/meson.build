# Each file starts a desktop of its own. The slowest come first, so that they all end together.
window_tests = [
  'layout',
  'boards',
  'monkey',
  'play',
  'replay',
  'keyboard',
  'sharing',
  'appearance',
  'history',
  'dialog',
  'saving',
  'command_line',
]

foreach name : window_tests
  test('window-' + name.replace('_', '-'), desktop_python,
    args: ['-B', files('test_@0@.py'.format(name)), game],
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach
