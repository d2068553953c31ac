engine_lib = static_library('engine',
  'rules/ttt-grid.c',
  'rules/ttt-position.c',
  'rules/ttt-state.c',
  'rules/ttt-tactics.c',
  'rules/ttt-traits.c',
  'rules/ttt-ultimate.c',
  'search/ttt-buddy.c',
  'search/ttt-computer.c',
  'search/ttt-features.c',
  'search/ttt-kernel.c',
  'search/ttt-memory.c',
  'search/ttt-network.c',
  'search/ttt-node.c',
  'search/ttt-mapping.c',
  'search/ttt-quickest.c',
  'search/ttt-search.c',
  'search/ttt-solver.c',
  'search/ttt-tree.c',
  'search/ttt-weights.c',
  'coach/ttt-coach.c',
  'coach/ttt-dead-match.c',
  'coach/ttt-helper.c',
  'coach/ttt-reasons.c',
  'coach/ttt-study.c',
  'lessons/ttt-reply.c',
  'lessons/ttt-block-view.c',
  'lessons/ttt-clue.c',
  'lessons/ttt-generator.c',
  'lessons/ttt-lesson.c',
  'lessons/ttt-puzzle.c',
  'lessons/ttt-story.c',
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
