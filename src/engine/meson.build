engine_lib = static_library('engine',
  run_command(sources_in, 'rules', 'search', 'coach', 'lessons', check: true).stdout().split(),
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)
