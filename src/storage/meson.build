storage_deps = [text_dep, gio_dep, json_dep]

storage_lib = static_library('ttt-storage',
  run_command(sources_in, '.', check: true).stdout().split(),
  dependencies: storage_deps,
)

storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
