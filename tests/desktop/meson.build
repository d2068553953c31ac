# test_install.py and test_wayland.py are too slow for every run: each has a ./dev command.
desktop_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

desktop_tests = {
  'checks': [],
  'dev': [],
  'metadata': [meson.project_build_root()],
  'templates': [gtk_dep.get_variable('prefix') / 'share' / 'gir-1.0' / 'Gtk-4.0.gir'],
  'translations': [],
  'wording': [],
}

foreach name, args : desktop_tests
  test(name, desktop_python,
    args: ['-B', files('test_@0@.py'.format(name)), args],
    depends: [desktop_file, metainfo_file],
    env: {'LANGUAGE': 'en', 'LC_ALL': 'C.UTF-8'},
    protocol: 'tap',
    suite: 'desktop',
    timeout: 120,
  )
endforeach
