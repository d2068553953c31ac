model_helpers = static_library('model-helpers', 'helpers.c', dependencies: model_dep)

foreach name : ['coaching', 'game', 'match', 'phrases', 'player']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      link_with: model_helpers,
      dependencies: model_dep,
    ),
    env: test_env,
    protocol: 'tap',
    suite: name == 'game' ? ['model', 'threads'] : 'model',
    timeout: 120,
  )
endforeach
