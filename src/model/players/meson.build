model_sources += files(
  'ttt-animal-name.c',
  'ttt-free-name.c',
  'ttt-gains.c',
  'ttt-ladder.c',
  'ttt-name.c',
  'ttt-people-edit.c',
  'ttt-people-meet.c',
  'ttt-people-progress.c',
  'ttt-people.c',
  'ttt-person.c',
  'ttt-roster.c',
  'ttt-stamp.c',
)
