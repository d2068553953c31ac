#include "storage/ttt-handover.h"

#include "model/play/ttt-waiting.h"

static gpointer
ref_match (gconstpointer match, gpointer unused)
{
  return g_object_ref ((gpointer) match);
}

TttHandover *
ttt_handover_new (void)
{
  TttHandover *self = g_new0 (TttHandover, 1);

  self->to_keep = g_ptr_array_new_with_free_func (g_object_unref);
  self->to_drop = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

TttHandover *
ttt_handover_copy (const TttHandover *self)
{
  TttHandover *copy = ttt_handover_new ();

  g_set_object (&copy->board, self->board);
  g_ptr_array_extend (copy->to_keep, self->to_keep, ref_match, NULL);
  g_ptr_array_extend (copy->to_drop, self->to_drop, ref_match, NULL);
  g_set_object (&copy->replaced, self->replaced);
  return copy;
}

void
ttt_handover_free (TttHandover *self)
{
  g_clear_object (&self->board);
  g_ptr_array_unref (self->to_keep);
  g_ptr_array_unref (self->to_drop);
  g_clear_object (&self->replaced);
  g_free (self);
}

/* Each change has a match of its own, by which it is known again once it has been written. */

void
ttt_handover_keep (TttHandover *self, TttMatch *match)
{
  ttt_match_drop_superseded (match, self->to_keep);
  g_ptr_array_add (self->to_keep, ttt_match_copy (match));
}

void
ttt_handover_drop (TttHandover *self, TttMatch *match)
{
  ttt_match_drop_superseded (match, self->to_keep);
  g_ptr_array_add (self->to_drop, ttt_match_copy (match));
}

void
ttt_handover_subtract (TttHandover *self, const TttHandover *written)
{
  if (self->board == written->board)
    g_clear_object (&self->board);
  for (guint i = 0; i < written->to_keep->len; i++)
    g_ptr_array_remove (self->to_keep, written->to_keep->pdata[i]);
  for (guint i = 0; i < written->to_drop->len; i++)
    g_ptr_array_remove (self->to_drop, written->to_drop->pdata[i]);
}

void
ttt_handover_apply (const TttHandover *self, GPtrArray *waiting)
{
  for (guint i = 0; i < self->to_drop->len; i++)
    ttt_match_drop_superseded (self->to_drop->pdata[i], waiting);

  g_ptr_array_extend (waiting, self->to_keep, ref_match, NULL);
}
