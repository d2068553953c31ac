model_sources += files(
  'ttt-animal-name.c',
  'ttt-name.c',
  'ttt-people-edit.c',
  'ttt-people-progress.c',
  'ttt-people.c',
  'ttt-person.c',
)
