#include "figures/film.h"

#include "base/memory.h"

#include <string.h>

static int compare_cels(const void *a, const void *b) {
    const struct cel *first = *(struct cel *const *)a;
    const struct cel *second = *(struct cel *const *)b;
    int order = strcmp(first->svg, second->svg);
    return order != 0 ? order : (first->place > second->place) - (first->place < second->place);
}

/* The hindmost cel that looks like `wanted` and is not behind its place, or NULL. */
static struct cel *find(const struct cels *sorted, struct cel *wanted) {
    size_t low = 0;
    ARRAY_COUNT_WHILE(sorted, low, compare_cels(&sorted->items[low], &wanted) < 0);
    bool is_found = low < sorted->count && strcmp(sorted->items[low]->svg, wanted->svg) == 0;
    return is_found ? sorted->items[low] : NULL;
}

/* A frame while it is being added. */
struct take {
    struct cels cels;
    size_t passed; /* the places of the frame before that lie behind the shapes so far */
};

/* A shape stays on from the frame before if that keeps the order, and else gets a new cel. */
static void add_shape(struct film *film, struct take *take, const struct figure_shape *shape) {
    struct buffer svg = {0};
    svg_add_shape(shape, &svg);
    struct cel *cel = find(&film->showing, &(struct cel){.svg = svg.items, .place = take->passed});
    if (cel != NULL) {
        take->passed = cel->place + 1;
    } else {
        size_t count = take->cels.count;
        struct cel **link = count == 0 ? &film->back : &take->cels.items[count - 1]->next;
        film->bytes += svg.count + sizeof "<g style=\"--a:100;--z:100\"></g>";
        cel = memory_new(1, sizeof *cel);
        *cel = (struct cel){.svg = buffer_release(&svg), .first = film->frames, .next = *link};
        *link = cel;
    }
    cel->last = film->frames;
    ARRAY_PUSH(&take->cels, cel);
    ARRAY_FREE(&svg);
}

void film_add(struct film *film, const struct figure *frame) {
    struct take take = {0};
    for (size_t i = 0; i < frame->count; i++) {
        /* Tiles change a few at a time, so each is a shape of its own. */
        struct figure_shape piece = frame->items[i];
        size_t count = piece.points.count;
        piece.points.count = piece.kind == SHAPE_TILES ? 2 : count;
        for (size_t done = 0; done < count; done += piece.points.count) {
            piece.points.items = frame->items[i].points.items + done;
            add_shape(film, &take, &piece);
        }
    }
    for (size_t i = 0; i < take.cels.count; i++) {
        take.cels.items[i]->place = i;
    }
    ARRAY_SORT(&take.cels, compare_cels);
    ARRAY_FREE(&film->showing);
    film->showing = take.cels;
    film->frames++;
}

void film_write(const struct film *film, struct buffer *out) {
    for (const struct cel *cel = film->back; cel != NULL;) {
        const struct cel *lead = cel;
        buffer_format(out, "<g style=\"--a:%zu;--z:%zu\">", lead->first, lead->last);
        for (; cel != NULL && cel->first == lead->first && cel->last == lead->last;
             cel = cel->next) {
            buffer_add(out, cel->svg);
        }
        buffer_add(out, "</g>");
    }
}

void film_free(struct film *film) {
    while (film->back != NULL) {
        struct cel *cel = film->back;
        film->back = cel->next;
        free(cel->svg);
        free(cel);
    }
    ARRAY_FREE(&film->showing);
    *film = (struct film){0};
}
