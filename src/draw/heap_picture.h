/* The open set as a binary heap: its top levels as a tree, and under them the array that holds it.
 */
#ifndef DRAW_HEAP_PICTURE_H
#define DRAW_HEAP_PICTURE_H

#include "draw/canvas.h"
#include "draw/scene.h"
#include "study/heap.h"

enum {
    HEAP_LEVELS = 6,
    HEAP_SPOTS = (1 << HEAP_LEVELS) - 1
};

/* What is kept between frames, for one run. Start from a zeroed one. */
struct heap_picture {
    struct heap heap;
    struct heap earlier;
    /* As the step began. */
    moment began;
    entry_id top[HEAP_SPOTS];
    uint64_t swaps;
};

void heap_picture_free(struct heap_picture *picture);
struct framing heap_picture_draw(struct heap_picture *picture, struct canvas *canvas,
                                 struct rect area, const struct scene *scene);

#endif
