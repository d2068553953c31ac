# Each file starts a desktop of its own. They wait a good deal, so they run while the lint can use
# that time, and before the tests that only compute.
window_tests = [
  'monkey',
  'learn',
  'disks',
  'input',
  'keyboard',
  'sound',
  'speech',
  'replay',
  'boards',
  'play',
  'appearance',
  'players',
  'desktop',
  'dialog',
  'layout',
  'grown_ups',
  'history',
  'home',
  'fair',
  'saving',
  'waiting',
  'sharing',
  'release',
  'small_screen',
  'large_text',
  'command_line',
  'stickers',
  'buses',
]

window_env = test_env
window_depends = [compiled_schemas, speaker_module, catalogues, engine_probe, bad_disk]

window_depends += shared_module('census', 'census.c', dependencies: gio_dep)

# A GTK from outside the system would find the system's schemas, and its file chooser would abort.
gtk_prefix = gtk_dep.get_variable('prefix')
gtk_schemas = gtk_prefix / 'share' / 'glib-2.0' / 'schemas'
if gtk_prefix != '/usr' and import('fs').is_dir(gtk_schemas)
  window_env += {'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()}
  window_depends += custom_target('gtk-schemas',
    output: 'gschemas.compiled',
    command: [find_program('glib-compile-schemas'), '--targetdir', '@OUTDIR@', gtk_schemas],
    build_by_default: true,
  )
endif

foreach name : window_tests
  test('window-' + name.replace('_', '-'), desktop_python,
    args: ['-B', files('test_@0@.py'.format(name)), game],
    depends: window_depends,
    env: window_env,
    priority: name == 'monkey' ? 3 : 1,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach

# It needs Xorg, so it is not one of the tests. ./dev test-touch runs it.
run_target('test-touch',
  command: [desktop_python, '-B', files('test_touch.py'), game],
  depends: window_depends,
  env: window_env,
)
