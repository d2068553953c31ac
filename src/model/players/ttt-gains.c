#include "model/players/ttt-gains.h"

#include <string.h>

#define JULIAN_DAY_OF_1970 719163

static gboolean
is_more (int number, int other)
{
  return number > other;
}

static gboolean
is_later_day (int day, int other)
{
  if (day == TTT_PUZZLE_FOUND || other == TTT_PUZZLE_FOUND)
    return day > other;

  return ttt_stamp_is_later ((day - JULIAN_DAY_OF_1970) * TTT_STAMP_DAY,
                             (other - JULIAN_DAY_OF_1970) * TTT_STAMP_DAY);
}

const TttBestKind ttt_best_kinds[TTT_N_BESTS] = {
  [TTT_BEST_STARS] = { "stars", TTT_MAX_STARS, is_more },
  [TTT_BEST_PUZZLES] = { "puzzles", TTT_PUZZLE_FOUND, is_later_day },
};

void
ttt_gains_init (TttGains *self, gint64 began)
{
  *self = (TttGains){ .began = began };
  for (int i = 0; i < TTT_N_VARIANTS; i++)
    self->ladders[i] = TTT_LADDER_INIT;
}

void
ttt_gains_init_copy (TttGains *self, const TttGains *other)
{
  ttt_gains_init (self, other->began);
  self->reset = other->reset;
  ttt_gains_add (self, other);
}

void
ttt_gains_clear (TttGains *self)
{
  for (int i = 0; i < TTT_N_BESTS; i++)
    g_clear_pointer (&self->bests[i], g_hash_table_unref);
  ttt_album_clear (&self->album);
}

static void
reset_at (TttGains *self, gint64 stamp)
{
  ttt_gains_clear (self);
  ttt_gains_init (self, stamp);
  self->reset = stamp;
}

void
ttt_gains_reset (TttGains *self)
{
  reset_at (self, ttt_stamp_after (self->began));
}

void
ttt_gains_withdraw_reset (TttGains *self, const TttGains *unreset)
{
  self->reset = unreset->reset;
  self->began = unreset->began;
}

static gboolean
add_bests (TttGains *self, TttBest best, GHashTable *others)
{
  GHashTableIter iter;
  gpointer id;
  gpointer number;
  gboolean is_news = FALSE;

  g_hash_table_iter_init (&iter, others);
  while (g_hash_table_iter_next (&iter, &id, &number))
    is_news |= ttt_gains_improve (self, best, id, GPOINTER_TO_INT (number));

  return is_news;
}

static gboolean
add_since (TttGains *self, const TttGains *other, gint64 reset)
{
  gboolean is_news = ttt_album_add (&self->album, &other->album, reset);

  for (int i = 0; i < TTT_N_VARIANTS; i++)
    if (!ttt_ladder_equal (&self->ladders[i], &other->ladders[i]))
      {
        const TttLadder versions[] = { self->ladders[i], other->ladders[i] };

        self->ladders[i] = ttt_ladder_join (versions, G_N_ELEMENTS (versions));
        is_news |= !ttt_ladder_equal (&self->ladders[i], &versions[0]);
      }

  for (TttBest best = 0; best < TTT_N_BESTS; best++)
    if (other->bests[best] != NULL)
      is_news |= add_bests (self, best, other->bests[best]);

  return is_news;
}

gboolean
ttt_gains_add (TttGains *self, const TttGains *other)
{
  return add_since (self, other, TTT_STAMP_NEVER);
}

/* A version that began after a reset, but had not heard of it, may have taken stickers from the
 * matches before. */
static void
hear_of_reset (TttGains *self, gint64 reset)
{
  TttAlbum album = self->album;

  self->reset = reset;
  self->album = (TttAlbum){ 0 };
  ttt_album_add (&self->album, &album, reset);
  ttt_album_clear (&album);
}

gboolean
ttt_gains_join (TttGains *self, const TttGains *other)
{
  gboolean is_news = ttt_stamp_is_later (other->reset, self->reset);

  if (is_news && ttt_stamp_is_later (other->reset, self->began))
    reset_at (self, other->reset);
  else if (is_news)
    hear_of_reset (self, other->reset);

  if (ttt_stamp_is_later (self->reset, other->began))
    return is_news;

  if (ttt_stamp_is_later (self->began, other->began))
    self->began = other->began;
  return add_since (self, other, self->reset != other->reset ? self->reset : TTT_STAMP_NEVER) ||
         is_news;
}

gboolean
ttt_gains_is_id (const char *id)
{
  size_t length = strspn (id, G_CSET_a_2_z G_CSET_DIGITS "-");

  return id[length] == '\0' && length > 0 && length <= TTT_MAX_ID_LENGTH;
}

int
ttt_gains_get_best (const TttGains *self, TttBest best, const char *id)
{
  GHashTable *table = self->bests[best];

  return table != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (table, id)) : 0;
}

gboolean
ttt_gains_improve (TttGains *self, TttBest best, const char *id, int number)
{
  g_return_val_if_fail (ttt_gains_is_id (id), FALSE);

  if (!ttt_best_kinds[best].is_better (number, ttt_gains_get_best (self, best, id)))
    return FALSE;

  if (self->bests[best] == NULL)
    self->bests[best] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_insert (self->bests[best], g_strdup (id), GINT_TO_POINTER (number));
  return TRUE;
}
