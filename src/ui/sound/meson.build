ui_sources += files(
  'ttt-cue.c',
  'ttt-mixer.c',
  'ttt-sound.c',
)

speaker_module = shared_module('ttt-speaker', 'ttt-speaker.c',
  include_directories: src_inc,
  dependencies: [glib_dep, dependency('libpulse')],
  install: true,
  install_dir: module_dir,
)
