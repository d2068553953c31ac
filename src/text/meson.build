# Pango's own library for the direction of text, so the game loads nothing more for it.
text_deps = [model_dep, dependency('fribidi', include_type: 'system')]

text_lib = static_library('ttt-text',
  'ttt-coaching.c',
  'ttt-commentary.c',
  'ttt-home-text.c',
  'ttt-lesson-text.c',
  'ttt-news.c',
  'ttt-phrases.c',
  'ttt-record-phrases.c',
  'ttt-rules.c',
  'ttt-sticker-text.c',
  'ttt-transcript.c',
  dependencies: text_deps,
)

text_dep = declare_dependency(link_with: text_lib, dependencies: text_deps)
