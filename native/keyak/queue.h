/* A byte string that is read from the front. The pistons take turns at one. */
#ifndef KL_QUEUE_H
#define KL_QUEUE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  const uint8_t *bytes; /* never null, even with a length of 0 */
  size_t length;
  size_t position; /* how many bytes have been taken */
} kl_queue;

static inline size_t kl_queue_left(const kl_queue *queue) {
  return queue->length - queue->position;
}

/* Moves past the next `most` bytes, or as many as are left, and returns how many that was. */
static inline size_t kl_queue_take(kl_queue *queue, size_t most) {
  const size_t count = kl_queue_left(queue) < most ? kl_queue_left(queue) : most;
  queue->position += count;
  return count;
}

#endif
