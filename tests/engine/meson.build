engine_reference = static_library('reference', 'advice-checks.c', 'reference.c',
  dependencies: engine_dep,
)

engine_tests = [
  'buddy',
  'coach',
  'computer',
  'dead-match',
  'lessons',
  'network',
  'position',
  'probe',
  'search',
  'shape',
  'slips',
  'teaching',
  'threads',
  'training',
]

more_suites = {'coach': 'slow', 'lessons': 'slow', 'threads': 'threads'}

foreach name : engine_tests
  test('engine-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      link_with: [engine_reference, training_lib],
      dependencies: [engine_dep, gio_dep],
    ),
    depends: engine_probe,
    env: test_env,
    protocol: 'tap',
    suite: ['engine', more_suites.get(name, [])],
    timeout: 180,
  )
endforeach

# Defined here so that it needs nothing but the engine. `./dev bench strength` runs it.
executable('strength', '../bench/strength.c', '../bench/strength-matches.c', '../bench/uct.c',
  dependencies: engine_dep,
  build_by_default: false,
)

executable('fairness', '../bench/fairness.c', '../bench/scripts.c', '../bench/uct.c',
  dependencies: engine_dep,
  build_by_default: false,
)
