/* One connection to Speech Dispatcher, in its protocol, SSIP. Nothing here blocks.
 *
 * Signals:
 *   "event" (const TttSsipReply *)  the service's news, such as the end of a sentence
 *   "broken"                        it hung up, refused a command, sent nonsense or was too slow
 */

#pragma once

#include <gio/gio.h>

#include "ui/speech/ttt-ssip-reader.h"

G_BEGIN_DECLS

#define TTT_TYPE_SSIP (ttt_ssip_get_type ())
G_DECLARE_FINAL_TYPE (TttSsip, ttt_ssip, TTT, SSIP, GObject)

typedef void (*TttSsipCallback) (const TttSsipReply *reply, gpointer user_data);

/* Connects to the Unix socket at @path. Every callback is given @user_data. */
TttSsip *ttt_ssip_new (const char *path, gpointer user_data, GError **error);

/* Sends @request and CRLF. @callback, which may be NULL, gets the reply if that is a success. */
void ttt_ssip_send (TttSsip *self, const char *request, TttSsipCallback callback);

/* No callback or signal follows. What was sent is still delivered. */
void ttt_ssip_close (TttSsip *self);

G_END_DECLS
