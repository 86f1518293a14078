#include "draw/graph/homes.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <string.h>

/* For a distance of the whole frame. Prices grow with its square. */
static const double STRAY_PRICE = 1500;
static const double TURN_PRICE = 2000;

enum {
    /* A small graph in a large frame is not spread further than this for each node. */
    MOST_COLUMNS_EACH = 20,
    MOST_ROWS_EACH = 6
};

struct homes homes_new(const struct placement *placement, const struct sketch *sketch) {
    struct frame frame = placement->frame;
    size_t count = (size_t)sketch->count;
    int width = min_int(frame.width, sketch->count * MOST_COLUMNS_EACH);
    int height = min_int(frame.height, sketch->count * MOST_ROWS_EACH);
    struct homes homes = {memory_new(count, sizeof(struct rect)), 1.0 / width, 1.0 / height,
                          sketch->is_pinned[0] ? 1 : 0.2};

    struct sketch fitted = {.count = sketch->count, .at = memory_new(count, sizeof *sketch->at)};
    memcpy(fitted.at, sketch->at, count * sizeof *sketch->at);
    struct vector size = {width, 2.0 * height};
    sketch_fit(&fitted, size);
    for (size_t i = 0; i < count; i++) {
        struct rect box = placement->labels[i].box;
        double x = (frame.width - width) / 2.0 + fitted.at[i].x / size.x * (width - box.width);
        double y = (frame.height - height) / 2.0 + fitted.at[i].y / size.y * (height - box.height);
        box.x = clamp_int((int)(x + 0.5), 0, frame.width - box.width);
        box.y = clamp_int((int)(y + 0.5), 0, frame.height - box.height);
        homes.boxes[i] = box;
    }
    sketch_free(&fitted);
    return homes;
}

static struct vector straying(const struct homes *homes, int member, struct rect box) {
    struct rect home = homes->boxes[member];
    return (struct vector){(box.x - home.x) * homes->per_column, (box.y - home.y) * homes->per_row};
}

int homes_stray_price(const struct homes *homes, int member, struct rect box) {
    struct vector stray = straying(homes, member, box);
    return (int)(homes->firmness * STRAY_PRICE * vector_dot(stray, stray));
}

int homes_turn_price(const struct homes *homes, const struct bond *bond, struct rect a,
                     struct rect b) {
    struct vector turn = vector_between(straying(homes, bond->a, a), straying(homes, bond->b, b));
    return (int)(homes->firmness * TURN_PRICE * vector_dot(turn, turn));
}
