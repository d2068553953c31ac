engine_lib = static_library('engine',
  run_command(sources_in, 'rules', 'search', 'coach', 'lessons', check: true).stdout().split(),
  # Without fused multiply-adds, a search bounded by work is the same on every processor.
  c_args: ['-ffp-contract=off', '-fno-math-errno'],
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep, dependency('threads')],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep, dependency('threads')],
)

# These flags let the compiler vectorise the training, without changing any result.
training_lib = static_library('training', 'training/ttt-learner.c', 'training/ttt-self-play.c',
  c_args: ['-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math'],
  dependencies: engine_dep,
  override_options: ['optimization=3'],
  build_by_default: false,
)

# `./dev train` runs it.
executable('train', 'training/train.c',
  link_with: training_lib,
  dependencies: engine_dep,
  build_by_default: false,
)
