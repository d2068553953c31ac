datadir = get_option('datadir')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

# For a game that runs from the build folder, or finds no schema installed.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)

data_resources = gnome.compile_resources('ttt-data', 'resources.xml',
  c_name: 'ttt_data',
  dependencies: compiled_schemas,
)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: app_id + '.service.in',
  output: app_id + '.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'dbus-1' / 'services',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
)
