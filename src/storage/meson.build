storage_deps = [model_dep, gio_dep, json_dep]

storage_lib = static_library('ttt-storage',
  'ttt-backlog.c',
  'ttt-file-error.c',
  'ttt-folder.c',
  'ttt-history-entry.c',
  'ttt-history.c',
  'ttt-json.c',
  'ttt-match-file.c',
  'ttt-match-id.c',
  'ttt-match-json-read.c',
  'ttt-match-json-write.c',
  'ttt-number.c',
  'ttt-record.c',
  'ttt-store.c',
  'ttt-tally.c',
  'ttt-text.c',
  'ttt-transcript.c',
  'ttt-writer.c',
  dependencies: storage_deps,
)

storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
