ui_deps = [storage_dep, gtk_dep, math_dep, dependency('gmodule-2.0')]

ui_resources = []
foreach folder : ['.', 'board', 'help', 'history', 'learn', 'new-game', 'play', 'players', 'replay',
                  'widgets']
  name = 'ui_' + folder.underscorify()
  if import('fs').exists(folder / 'resources.xml')
    ui_resources += gnome.compile_resources(name, folder / 'resources.xml',
      source_dir: folder,
      c_name: name,
    )
  endif
endforeach

ui_lib = static_library('ttt-ui',
  run_command(sources_in, '.', check: true).stdout().split(),
  dependencies: ui_deps,
)

ui_dep = declare_dependency(link_with: ui_lib, sources: ui_resources, dependencies: ui_deps)
