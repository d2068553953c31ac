/* Read by clang-tidy before each file. GIO and GTK define a dozen inline functions for each of
 * their types, for g_autoptr (), and checking those again for every file is a fifth of the lint's
 * time. */

#include <glib.h>

void lint_cleanup (void *variable);

#undef G_DEFINE_AUTOPTR_CLEANUP_FUNC
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, free)
#undef _GLIB_DEFINE_AUTOPTR_CHAINUP
#define _GLIB_DEFINE_AUTOPTR_CHAINUP(Type, Parent)
#undef g_autoptr
#define g_autoptr(Type) __attribute__ ((cleanup (lint_cleanup))) __typeof__ (Type *)

/* The same for the processor's vector instructions, which come with Graphene. */
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR 1
