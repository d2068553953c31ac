#include "engine/search/ttt-mapping.h"

#include <errno.h>
#include <sys/mman.h>

gpointer
ttt_mapping_new (gsize size)
{
  gpointer mapping = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  /* As g_malloc () would. */
  if (mapping == MAP_FAILED)
    g_error ("No memory for the search: %s", g_strerror (errno));

  /* A search soon touches all that it asks for, and large pages save it most of the faults. */
  madvise (mapping, size, MADV_HUGEPAGE);

  return mapping;
}

void
ttt_mapping_free (gpointer mapping, gsize size)
{
  munmap (mapping, size);
}
