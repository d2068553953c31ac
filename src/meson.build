# Headers are included by their path from here, as in "engine/ttt-position.h".
src_inc = include_directories('.')

subdir('engine')
subdir('model')
subdir('storage')
