#include "engine/search/ttt-mapping.h"

#include <errno.h>
#include <sys/mman.h>

gpointer
ttt_pages_new (gsize size)
{
  gpointer pages = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  /* As g_malloc () would. */
  if (pages == MAP_FAILED)
    g_error ("No memory for the search: %s", g_strerror (errno));

  /* A search soon touches all that it asks for, and large pages save it most of the faults. */
  madvise (pages, size, MADV_HUGEPAGE);

  return pages;
}

void
ttt_pages_free (gpointer pages, gsize size)
{
  munmap (pages, size);
}
