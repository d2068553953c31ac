ui_deps = [storage_dep, gtk_dep, math_dep, dependency('gmodule-2.0')]

# For ttt_compat_keep_on_screen () alone.
if gtk_dep.version().version_compare('< 4.18') and 'x11' in gtk_dep.get_variable('targets').split()
  ui_deps += dependency('x11')
endif

ui_resources = gnome.compile_resources('ttt-templates', 'resources.xml', c_name: 'ttt_templates')

ui_sources = files(
  'ttt-appearance.c',
  'ttt-header.c',
  'ttt-navigation.c',
  'ttt-page-stack.c',
  'ttt-quitting.c',
  'ttt-sharing.c',
  'ttt-unsaved-dialog.c',
  'ttt-window-layout.c',
  'ttt-window-size.c',
  'ttt-window.c',
)

subdir('platform')
subdir('paint')
subdir('layout')
subdir('widgets')
subdir('frame')
subdir('sound')
subdir('speech')
subdir('board')
subdir('players')
subdir('grown-ups')
subdir('help')
subdir('history')
subdir('home')
subdir('learn')
subdir('new-game')
subdir('play')
subdir('replay')

# So that clang's tools, which cannot read the precompiled header, find its source.
precompiled_inc = include_directories('platform')

ui_lib = static_library('ttt-ui', ui_sources,
  c_pch: 'platform/ttt-precompiled.h',
  include_directories: precompiled_inc,
  dependencies: ui_deps,
)

ui_dep = declare_dependency(link_with: ui_lib, sources: ui_resources, dependencies: ui_deps)
