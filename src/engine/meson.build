engine_lib = static_library('engine',
  run_command(sources_in, 'rules', 'search', 'coach', 'lessons', check: true).stdout().split(),
  c_args: '-fno-math-errno',
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)

# `./dev train` runs it. The flags let the compiler vectorise it without changing any result.
executable('train',
  run_command(sources_in, 'training', check: true).stdout().split(),
  c_args: ['-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math'],
  dependencies: engine_dep,
  override_options: ['optimization=3'],
  build_by_default: false,
)
