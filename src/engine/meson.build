engine_lib = static_library('engine',
  'ttt-coach.c',
  'ttt-computer.c',
  'ttt-grid.c',
  'ttt-playout.c',
  'ttt-position.c',
  'ttt-search.c',
  'ttt-solver.c',
  'ttt-state.c',
  'ttt-tactics.c',
  'ttt-tree.c',
  'ttt-ultimate.c',
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)
