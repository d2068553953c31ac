#include "engine/search/ttt-memory.h"

#include "engine/search/ttt-tree.h"

struct _TttMemory
{
  int ref_count; /* atomic */
  TttTree *tree; /* atomic */
};

TttMemory *
ttt_memory_new (void)
{
  TttMemory *self = g_new0 (TttMemory, 1);

  self->ref_count = 1;

  return self;
}

TttMemory *
ttt_memory_ref (TttMemory *self)
{
  g_atomic_int_inc (&self->ref_count);

  return self;
}

void
ttt_memory_unref (TttMemory *self)
{
  if (g_atomic_int_dec_and_test (&self->ref_count))
    {
      g_clear_pointer (&self->tree, ttt_tree_free);
      g_free (self);
    }
}

TttTree *
ttt_memory_exchange (TttMemory *self, TttTree *tree)
{
  return g_atomic_pointer_exchange (&self->tree, tree);
}
