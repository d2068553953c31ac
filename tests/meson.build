test_env = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

subdir('desktop')
engine_probe = executable('engine-probe', 'engine-probe.c', dependencies: engine_dep)

# What ./dev build makes: all that the game needs to run from the build folder, and no test.
alias_target('playable', game, speaker_module, compiled_schemas, catalogues, engine_probe)

# The floor of the desktop benchmark.
executable('empty-window', 'bench/empty-window.c', dependencies: gtk_dep, build_by_default: false)

subdir('engine')
subdir('model')
subdir('text')
subdir('storage')
subdir('window')
subdir('ui')

# The game finds its schema and its catalogues from a program that is one folder deep.
test_ui = executable('test-ui', ui_test_sources,
  c_args: [
    '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
    '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  ],
  c_pch: '../src/ui/platform/ttt-precompiled.h',
  include_directories: precompiled_inc,
  # For the check of fit, which pretends to have screens of several sizes.
  link_args: '-Wl,--wrap=gdk_monitor_get_geometry',
  dependencies: app_dep,
)

fake_speaker = shared_module('fake-speaker', 'ui/fake-speaker.c',
  include_directories: src_inc,
  dependencies: glib_dep,
)

ui_env = window_env + {
  'GIO_MODULE_DIR': meson.current_build_dir() / 'window',
  'LSAN_OPTIONS': 'suppressions=\'@0@\':print_suppressions=0'.format(
    meson.current_source_dir() / 'window' / 'leaks.supp',
  ),
}

if find_program('Xvfb', required: false).found() and find_program('openbox', required: false).found()
  foreach name : ui_tests
    test('ui-' + name, test_ui,
      args: ['-p', '/' + name],
      depends: [window_depends, fake_speaker],
      env: ui_env,
      # These mostly wait for the game's own pauses, so they start early.
      priority: 2,
      protocol: 'tap',
      suite: 'ui',
      timeout: 300,
    )
  endforeach
endif

shared_module('threads-preload', 'threads-preload.c',
  dependencies: gio_dep,
  build_by_default: get_option('b_sanitize') == 'thread',
)
