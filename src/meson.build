# Headers are included by their path from here, as in "engine/rules/ttt-position.h".
src_inc = include_directories('.')

module_dir = get_option('libdir') / meson.project_name()

subdir('engine')
subdir('model')
subdir('text')
subdir('storage')
subdir('ui')

prefix = get_option('prefix')
config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('LOCALE_DIR', prefix / get_option('localedir'))
config.set_quoted('SCHEMA_DIR', prefix / get_option('datadir') / 'glib-2.0' / 'schemas')

# From the game's own folder where that can be said, so that the prefix can move.
module_path = prefix / module_dir
if get_option('bindir') == 'bin'
  module_path = '..' / module_dir
endif
config.set_quoted('MODULE_DIR', module_path)
configure_file(output: 'config.h', configuration: config)

app_lib = static_library('ttt-app',
  'app/ttt-application.c',
  'app/ttt-environment.c',
  'app/ttt-logout.c',
  'app/ttt-print.c',
  'app/ttt-settings.c',
  dependencies: ui_dep,
)

app_dep = declare_dependency(link_with: app_lib, sources: data_resources, dependencies: ui_dep)

game = executable('tic-tac-toe', 'app/main.c', dependencies: app_dep, install: true)
