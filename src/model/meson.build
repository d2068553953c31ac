model_deps = [engine_dep, gio_dep]

model_lib = static_library('ttt-model',
  run_command(sources_in, '.', check: true).stdout().split(),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
