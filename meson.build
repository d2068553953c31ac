project('tic-tac-toe', 'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.tictactoe_gtk.TicTacToe'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    # Callbacks have fixed signatures, so unused parameters are the norm.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wdouble-promotion',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  '-DG_LOG_DOMAIN="tic-tac-toe"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
