/* Owns what is being said, so that the screen, a screen reader and the voice agree. There is one.
 *
 * News is told once the main loop is idle, so after any change of focus that came with it. Until
 * then, newer news from a widget replaces its older, and that of several widgets is joined. A
 * page's words go through its TttBubble; other news goes straight to ttt_narrate ().
 *
 * Properties:
 *   read-aloud  whether the voice speaks
 *   speaking    read-only: whether a sentence is worth waiting for, which is six seconds at most
 *
 * Signals:
 *   repeat               the voice has been turned on, and wants what is showing
 *   failed (const char *) it could not be turned on, and this is what to do about that
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  TTT_VOICING_NOW,     /* the voice says it, in place of whatever it was saying */
  TTT_VOICING_AT_REST, /* the same, once no newer news has come for a moment */
  TTT_VOICING_NONE,    /* the voice leaves it out, and finishes its sentence */
  TTT_VOICING_HUSH,    /* the voice leaves it out, and stops */
  TTT_VOICING_ONLY,    /* as NOW, but a screen reader has heard it already */
} TttVoicing;

/* Plain text, in the order in which it is said. Any part may be NULL, and none needs a full stop.
 */
typedef struct
{
  const char *event;    /* for a screen reader only: "Ann played row 1, column 2." */
  const char *headline; /* "Your move" */
  const char *words;    /* "Stop Leo’s line." */
  const char *detail;   /* for a screen reader only: rows and columns */
  TttVoicing voicing;
} TttNews;

#define TTT_TYPE_NARRATOR (ttt_narrator_get_type ())
G_DECLARE_FINAL_TYPE (TttNarrator, ttt_narrator, TTT, NARRATOR, GObject)

/* Returns a reference to the one narrator. */
TttNarrator *ttt_narrator_dup (void);

/* The action "read-aloud", which keeps the key of that name in @settings. It turns on only once a
 * voice has answered. The action is borrowed, until ttt_narrator_close (). */
GAction *ttt_narrator_open (TttNarrator *self, GSettings *settings);
/* Stops the voice for good. */
void ttt_narrator_close (TttNarrator *self);

gboolean ttt_narrator_is_speaking (TttNarrator *self);

/* Tells @news, unless @widget is off the screen by then. */
void ttt_narrate (gpointer widget, const TttNews *news);

G_END_DECLS
