foreach name : run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR"; ls test-*.c | sed "s/^test.//; s/[.].*//"',
  check: true).stdout().split()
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
