engine_lib = static_library('engine',
  'ttt-grid.c',
  'ttt-position.c',
  'ttt-state.c',
  'ttt-ultimate.c',
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)
