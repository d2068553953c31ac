/* Tells a press that was meant from the echo of an earlier one: the rest of a double click, the
 * same key again at once, or a key that is kept down. An echo counts only while it means what the
 * first press did. This goes by the presses' own times, and reads no clock. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  TTT_DEVICE_POINTER,
  TTT_DEVICE_KEY,
  TTT_DEVICE_TOUCH,
} TttDevice;

typedef struct
{
  gconstpointer surface;
  double x;
  double y;
} TttSpot;

/* Its pointers are only ever compared. */
typedef struct
{
  TttDevice device;
  guint code;      /* of the key, or of the pointer's button */
  guint modifiers; /* of a key */
  guint32 time;
  TttSpot spot;         /* of a key, only the surface */
  gconstpointer target; /* the control that it works, or NULL */
} TttPress;

/* How close the halves of a double click are. */
typedef struct
{
  int ms;
  int distance;
} TttDoubleClick;

typedef enum
{
  TTT_PRESS_COUNTS,
  TTT_PRESS_ECHOES,
  /* Either a key's first repeat, or a new press of a key whose release went to a window that was
   * closing. It was meant unless it repeats again. */
  TTT_PRESS_DOUBTFUL,
} TttPressVerdict;

/* A press that counted, and its echoes so far. It starts as all zeros. */
typedef struct
{
  TttPress first;
  TttSpot spot; /* of the first, on whichever surface is there now */
  guint32 latest_time;
  int n_downs;    /* presses since the last release */
  gboolean begun; /* whether there is a press that can still echo */
  gboolean spent; /* whether what it was aimed at is over, so that no echo counts */
} TttPressRun;

/* Judges @press, which then carries the run on or begins it anew. */
TttPressVerdict
ttt_press_run_add (TttPressRun *self, const TttPress *press, const TttDoubleClick *double_click);
void ttt_press_run_release (TttPressRun *self, guint code);

/* The pointer has come to, or gone from, @spot. */
void ttt_press_run_enter (TttPressRun *self, const TttSpot *spot);
void ttt_press_run_leave (TttPressRun *self, const TttSpot *spot);

G_END_DECLS
