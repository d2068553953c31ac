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

# So that clang's tools, which cannot read the precompiled header, find its source.
precompiled_gio_inc = include_directories('precompiled')

model_lib = static_library('ttt-model', model_sources,
  c_pch: 'precompiled/ttt-precompiled-gio.h',
  include_directories: precompiled_gio_inc,
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
