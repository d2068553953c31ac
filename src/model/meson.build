model_deps = [engine_dep, gio_dep]

model_sources = files(
  'ttt-keywords.c',
  'ttt-match.c',
  'ttt-player.c',
  'ttt-thinker.c',
  'ttt-trim.c',
)

subdir('players')
subdir('history')
subdir('play')
subdir('learn')
subdir('awards')

model_lib = static_library('ttt-model', model_sources, dependencies: model_deps)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
