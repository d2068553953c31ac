text_lib = static_library('ttt-text',
  'ttt-coaching.c',
  'ttt-commentary.c',
  'ttt-lesson-text.c',
  'ttt-news.c',
  'ttt-phrases.c',
  'ttt-record-phrases.c',
  'ttt-transcript.c',
  dependencies: model_dep,
)

text_dep = declare_dependency(link_with: text_lib, dependencies: model_dep)
