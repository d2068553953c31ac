model_helpers = static_library('model-helpers', 'helpers.c', dependencies: model_dep)

model_tests = [
  'game',
  'learn',
  'match',
  'mistakes',
  'next-lesson',
  'offers',
  'player',
  'players',
  'review',
  'series',
  'stickers',
]

foreach name : model_tests
  test('model-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      link_with: model_helpers,
      dependencies: model_dep,
    ),
    depends: compiled_schemas,
    env: test_env + {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
    protocol: 'tap',
    suite: name in ['game', 'learn', 'mistakes', 'review'] ? ['model', 'threads'] : 'model',
    timeout: 120,
  )
endforeach

# `./dev bench review` runs it.
executable('review', '../bench/review.c', dependencies: model_dep, build_by_default: false)
