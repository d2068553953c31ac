ui_sources += files(
  'ttt-speech-service.c',
  'ttt-speech-text.c',
  'ttt-ssip-reader.c',
  'ttt-ssip.c',
  'ttt-voice.c',
)
