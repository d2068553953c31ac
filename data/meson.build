datadir = get_option('datadir')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

# Lets the game keep its preferences when it runs from the build folder.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')
