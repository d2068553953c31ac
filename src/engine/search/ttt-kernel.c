#include "engine/search/ttt-kernel.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

static void
add_portable (gint16 *sums, const gint16 *const *rows, int n_rows, int length)
{
  for (int start = 0; start < length; start += TTT_N_UNITS)
    {
      gint16 total[TTT_N_UNITS] = { 0 };

      for (int row = 0; row < n_rows; row++)
        for (int i = 0; i < TTT_N_UNITS; i++)
          total[i] += rows[row][start + i];

      memcpy (sums + start, total, sizeof total);
    }
}

static gint64
output_portable (const gint16 *a, const gint16 *b, const gint16 *c, const gint16 *weights)
{
  gint64 output = 0;

  for (int start = 0; start < TTT_N_SUMS; start += TTT_N_UNITS)
    {
      gint32 total = 0;

      for (int i = 0; i < TTT_N_UNITS; i++)
        {
          gint16 sum = a[start + i] + b[start + i] + c[start + i];
          gint16 positive = MAX (sum, 0);
          gint16 clamped = MIN (positive, TTT_INPUT_ONE);
          gint16 square = (guint16) (clamped * clamped) >> TTT_SQUARE_SHIFT;

          total += square * weights[i];
        }

      output += total;
    }

  return output;
}

const TttKernel ttt_kernel_portable = { "portable", add_portable, output_portable };

#ifdef __x86_64__

/* Only these functions are compiled for AVX2, so the program runs on processors without it. */
#define AVX2 __attribute__ ((target ("avx2")))
#define LANES 16
#define N_VECTORS (TTT_N_UNITS / LANES)

AVX2 static inline __m256i
load (const gint16 *values)
{
  return _mm256_loadu_si256 ((const __m256i *) values);
}

AVX2 static void
add_avx2 (gint16 *sums, const gint16 *const *rows, int n_rows, int length)
{
  for (int start = 0; start < length; start += TTT_N_UNITS)
    {
      __m256i totals[N_VECTORS] = { 0 };

      for (int row = 0; row < n_rows; row++)
        {
#pragma GCC unroll 8
          for (int i = 0; i < N_VECTORS; i++)
            totals[i] = _mm256_add_epi16 (totals[i], load (rows[row] + start + i * LANES));
        }

#pragma GCC unroll 8
      for (int i = 0; i < N_VECTORS; i++)
        _mm256_storeu_si256 ((__m256i *) (sums + start) + i, totals[i]);
    }
}

AVX2 static gint64
output_avx2 (const gint16 *a, const gint16 *b, const gint16 *c, const gint16 *weights)
{
  const __m256i zero = _mm256_setzero_si256 ();
  const __m256i one = _mm256_set1_epi16 (TTT_INPUT_ONE);
  __m256i totals = zero;
  __m256i wide;

  for (int start = 0; start < TTT_N_SUMS; start += TTT_N_UNITS)
#pragma GCC unroll 8
    for (int i = 0; i < TTT_N_UNITS; i += LANES)
      {
        __m256i sum = _mm256_add_epi16 (load (a + start + i), load (b + start + i));
        __m256i square;

        sum = _mm256_add_epi16 (sum, load (c + start + i));
        sum = _mm256_min_epi16 (_mm256_max_epi16 (sum, zero), one);
        square = _mm256_srli_epi16 (_mm256_mullo_epi16 (sum, sum), TTT_SQUARE_SHIFT);
        totals = _mm256_add_epi32 (totals, _mm256_madd_epi16 (square, load (weights + i)));
      }

  wide = _mm256_add_epi64 (_mm256_cvtepi32_epi64 (_mm256_castsi256_si128 (totals)),
                           _mm256_cvtepi32_epi64 (_mm256_extracti128_si256 (totals, 1)));

  return wide[0] + wide[1] + wide[2] + wide[3];
}

static const TttKernel kernel_avx2 = { "AVX2", add_avx2, output_avx2 };

#endif

const TttKernel *
ttt_kernel_get_best (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    return &kernel_avx2;
#endif

  return &ttt_kernel_portable;
}
