# Headers are included by their path from here, as in "engine/rules/ttt-position.h".
src_inc = include_directories('.')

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
configure_file(output: 'config.h', configuration: config)

game = executable('tic-tac-toe',
  run_command(sources_in, 'app', check: true).stdout().split(),
  data_resources,
  dependencies: ui_dep,
  install: true,
)
