text_lib = static_library('ttt-text',
  run_command(sources_in, '.', check: true).stdout().split(),
  dependencies: model_dep,
)

text_dep = declare_dependency(link_with: text_lib, dependencies: model_dep)
