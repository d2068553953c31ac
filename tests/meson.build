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

# The floor of the desktop benchmark.
executable('empty-window', 'bench/empty-window.c', dependencies: gtk_dep, build_by_default: false)

subdir('engine')
subdir('model')
subdir('text')
subdir('storage')
subdir('window')

if get_option('b_sanitize') == 'thread'
  shared_module('threads-preload', 'threads-preload.c', dependencies: gio_dep)
endif
