/* Words that have little room. */

#include "fit.h"
#include "ui/widgets/ttt-kana.h"

#define LONG_NAME "Wolfeschlegelsteinhausenberger"

static void
collect_baselines (GskRenderNode *node, GHashTable *baselines)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);

  if (type == GSK_TEXT_NODE)
    g_hash_table_add (baselines, GINT_TO_POINTER ((int) gsk_text_node_get_offset (node)->y));
  else if (type == GSK_TRANSFORM_NODE)
    collect_baselines (gsk_transform_node_get_child (node), baselines);
  else if (type == GSK_CLIP_NODE)
    collect_baselines (gsk_clip_node_get_child (node), baselines);
  else if (type == GSK_OPACITY_NODE)
    collect_baselines (gsk_opacity_node_get_child (node), baselines);
  else if (type == GSK_CONTAINER_NODE)
    for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
      collect_baselines (gsk_container_node_get_child (node, i), baselines);
}

static guint
count_drawn_lines (GtkWidget *widget)
{
  g_autoptr (GHashTable) baselines = g_hash_table_new (NULL, NULL);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  if (node != NULL)
    collect_baselines (node, baselines);

  return g_hash_table_size (baselines);
}

static void
check_words (void)
{
  g_autoptr (GPtrArray) found = NULL;

  wait_for_frame ();
  found = find_misfits (GTK_WIDGET (get_window ()), G_MAXINT16, G_MAXINT16);
  for (guint i = 0; i < found->len; i++)
    if (g_str_has_prefix (found->pdata[i], "a word is broken"))
      g_error ("%s", (char *) found->pdata[i]);
}

static void
use_three_window_buttons (const char *font)
{
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":minimize,maximize,close",
                "gtk-font-name", font, NULL);
}

UI_TEST (learn_keeps_its_word_beside_three_window_buttons)
{
  use_three_window_buttons ("Cantarell 11");
  RESUME ("");
  check_words ();
  g_assert_cmpuint (count_drawn_lines (see_a (GTK_TYPE_BUTTON, "Learn")), ==, 1);
  g_assert_null (gtk_widget_get_tooltip_text (see_a (GTK_TYPE_BUTTON, "Learn")));
}

UI_TEST (a_button_with_no_room_keeps_its_picture_and_its_name)
{
  GtkWidget *learn;
  graphene_rect_t button;
  graphene_rect_t picture;

  use_three_window_buttons ("Cantarell 20");
  /* The others' faces take their share of the header. */
  store_household ();
  RESUME ("", .x = CHILD, .o = "easy");
  resize (360, 700);
  check_words ();
  learn = see_a (GTK_TYPE_BUTTON, "Learn");
  g_assert_cmpuint (count_drawn_lines (learn), ==, 0);
  g_assert_cmpstr (gtk_widget_get_tooltip_text (learn), ==, "Learn");

  button = bounds_of (learn);
  picture = bounds_of (gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (learn))));
  g_assert_cmpfloat (picture.size.width, >, 0);
  g_assert_cmpfloat_with_epsilon (picture.origin.x + picture.size.width / 2,
                                  button.origin.x + button.size.width / 2, 1);

  resize (900, 700);
  wait_for_frame ();
  g_assert_cmpuint (count_drawn_lines (learn), ==, 1);
  g_assert_null (gtk_widget_get_tooltip_text (learn));
}

UI_TEST (kana_breaks_only_at_spaces)
{
  g_autoptr (GtkLabel) label = g_object_ref_sink (GTK_LABEL (gtk_label_new ("はじめての かち")));
  const PangoLogAttr *places;

  ttt_kana_keep_whole (label);
  places = pango_layout_get_log_attrs_readonly (gtk_label_get_layout (label), NULL);
  for (int i = 1; i < 8; i++)
    g_assert_cmpint (places[i].is_line_break, ==, i == 6);
}

UI_TEST (a_name_too_wide_for_a_line_is_cut_short)
{
  GtkWidget *status;

  RESUME (X_WINS, .x = LONG_NAME);
  resize (700, 480);
  wait_for_frame ();
  status = gtk_widget_get_parent (see_a (GTK_TYPE_LABEL, LONG_NAME " wins!"));
  g_assert_cmpuint (count_drawn_lines (status), ==, 2);
  g_assert_cmpuint (count_drawn_lines (gtk_widget_get_parent (see_a (GTK_TYPE_LABEL, LONG_NAME))),
                    ==, 1);
}

UI_TEST (no_page_breaks_a_word)
{
  static const int sizes[][2] = { { 360, 640 }, { 700, 480 } };

  use_three_window_buttons ("Cantarell 15");
  store ("matches/1.json", MATCH (TRAP, .x = LONG_NAME));
  RESUME (TRAP, .x = LONG_NAME);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      static const char *const ways[] = { "win.replay-match", "win.history", "win.learn",
                                          "win.back" };

      resize (sizes[i][0], sizes[i][1]);
      for (gsize j = 0; j < G_N_ELEMENTS (ways); j++)
        {
          activate (ways[j]);
          if (g_str_equal (ways[j], "win.history"))
            see ("*beat*");
          check_words ();
        }
    }
}
