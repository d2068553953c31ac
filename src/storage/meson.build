storage_deps = [text_dep, gio_dep, json_dep]

storage_lib = static_library('ttt-storage',
  'ttt-archive.c',
  'ttt-file-error.c',
  'ttt-file.c',
  'ttt-folder-matches.c',
  'ttt-folder-players.c',
  'ttt-folder-waiting.c',
  'ttt-folder.c',
  'ttt-handover.c',
  'ttt-json-text.c',
  'ttt-json.c',
  'ttt-match-cache.c',
  'ttt-match-file.c',
  'ttt-match-id.c',
  'ttt-match-json-read.c',
  'ttt-match-json-write.c',
  'ttt-matches.c',
  'ttt-players-file.c',
  'ttt-players-json.c',
  'ttt-queue.c',
  'ttt-store.c',
  'ttt-unsaved.c',
  'ttt-waiting-files.c',
  dependencies: storage_deps,
)

storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
