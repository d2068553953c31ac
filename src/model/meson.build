model_deps = [engine_dep, gio_dep]

model_lib = static_library('ttt-model',
  'ttt-coaching.c',
  'ttt-game.c',
  'ttt-keywords.c',
  'ttt-match.c',
  'ttt-phrases.c',
  'ttt-player.c',
  'ttt-review.c',
  'ttt-thinker.c',
  'ttt-trim.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
