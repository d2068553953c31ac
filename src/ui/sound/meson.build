ui_sources += files(
  'ttt-cue.c',
  'ttt-mixer.c',
  'ttt-sound.c',
  'ttt-speaker.c',
)
