storage_fixtures = static_library('storage-fixtures', 'copy.c', 'fixtures.c', 'players-check.c', 'sitting.c',
  c_args: '-DSAMPLES="@0@"'.format(meson.project_source_root() / 'tests' / 'matches'),
  dependencies: storage_dep,
)

# Every call by which the store changes the disk, so that test-faults can break each in turn.
wrap_writes = [
  '-Wl,--wrap=g_file_set_contents_full',
  '-Wl,--wrap=g_mkdir_with_parents',
  '-Wl,--wrap=g_unlink',
  '-Wl,--wrap=rename',
]

link_args = {
  'faults': wrap_writes + '-Wl,--export-dynamic-symbol=fchmod',
  'unreadable': ['-Wl,--wrap=open64'],
}

foreach name : ['reader', 'store', 'history', 'faults', 'unreadable', 'properties', 'players-file', 'progress', 'erasure', 'albums', 'waiting']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      name == 'faults' ? files('../../src/app/ttt-logout.c') : [],
      dependencies: [storage_dep, dependency('gmodule-2.0')],
      link_with: storage_fixtures,
      link_args: link_args.get(name, []),
      # The linker cannot wrap a call that link-time optimisation has already bound.
      override_options: ['b_lto=false'],
    ),
    # GIO leaks some of the system's modules as it scans them. This folder holds none.
    env: test_env + {'GIO_MODULE_DIR': meson.current_source_dir()},
    priority: name == 'faults' ? 1 : 0,
    protocol: 'tap',
    suite: name in ['faults', 'players-file'] ? ['storage', 'slow'] : 'storage',
    timeout: 120,
  )
endforeach

# For tests/window/test_disks.py.
bad_disk = shared_module('bad-disk', 'bad-disk.c', dependencies: [glib_dep, dependency('dl')])

foreach name : ['history', 'learn', 'refusal']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name),
      dependencies: storage_dep,
      link_with: storage_fixtures,
      build_by_default: false,
    ),
    suite: 'storage',
    timeout: 120,
  )
endforeach

# Only tests/fuzz/run links these. They are compiled here so that warnings and the lint reach them.
static_library('fuzz-reader', files('../fuzz/fuzz-reader.c'), dependencies: storage_dep)
static_library('fuzz-speech', files('../fuzz/fuzz-speech.c'), dependencies: storage_dep)
