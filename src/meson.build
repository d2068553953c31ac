# Headers are included by their path from here, as in "engine/ttt-position.h".
src_inc = include_directories('.')

subdir('engine')
subdir('model')
subdir('storage')
subdir('ui')

prefix = get_option('prefix')
config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('LOCALE_DIR', prefix / get_option('localedir'))
config.set_quoted('SCHEMA_DIR', prefix / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

game = executable('tic-tac-toe',
  'main.c',
  'ttt-application.c',
  'ttt-environment.c',
  'ttt-print.c',
  dependencies: ui_dep,
  install: true,
)
