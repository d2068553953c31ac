text_tests = [
  'coaching',
  'direction',
  'length',
  'news',
  'phrases',
]

foreach name : text_tests
  test('text-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      include_directories: '../model',
      link_with: model_helpers,
      dependencies: text_dep,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'text',
    timeout: 120,
  )
endforeach
