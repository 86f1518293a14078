#include "draw/graph/route.h"

#include "base/minmax.h"

/*
 * A line aims at the near end of a label and not at its middle, or a shallow one would run along
 * the label's side. Where labels overlap in columns or rows, that makes it straight up or across.
 */
static struct dot port(struct rect box, struct rect other, int shift) {
    int left = max_int(box.x, other.x);
    int right = min_int(box.x + box.width, other.x + other.width) - 1;
    int top = max_int(box.y, other.y);
    int bottom = min_int(box.y + box.height, other.y + other.height) - 1;
    int inset = box.width > 3 && right - left < 2 ? 1 : 0;
    int x = clamp_int((left + right) / 2, box.x + inset, box.x + box.width - 1 - inset);
    x = clamp_int(x + shift, box.x, box.x + box.width - 1);
    int y = clamp_int((top + bottom) / 2, box.y, box.y + box.height - 1);
    return (struct dot){DOTS_ACROSS * x, DOTS_DOWN * y + 1};
}

static bool is_inside(struct rect box, int x, int y) {
    return (unsigned)(x - box.x) < (unsigned)box.width &&
           (unsigned)(y - box.y) < (unsigned)box.height;
}

/* Moves a sloping line's ends to the dots of their cells that face each other. */
static void face_each_other(struct dot *ends) {
    if (ends[0].x != ends[1].x) {
        ends[ends[0].x > ends[1].x].x++;
    }
    if (ends[0].y != ends[1].y) {
        ends[ends[0].y > ends[1].y].y++;
    }
}

void route_trace(struct route *route, struct rect a, struct rect b) {
    enum {
        ONE = 1 << 16
    };
    struct dot *ends = route->ends;
    ends[0] = port(a, b, route->shift[0]);
    ends[1] = port(b, a, route->shift[1]);
    face_each_other(ends);
    route->low = (struct dot){min_int(ends[0].x, ends[1].x), min_int(ends[0].y, ends[1].y)};
    route->high = (struct dot){max_int(ends[0].x, ends[1].x), max_int(ends[0].y, ends[1].y)};
    int steps = max_int(1, max_int(abs(ends[1].x - ends[0].x), abs(ends[1].y - ends[0].y)));
    int64_t step_x = (int64_t)(ends[1].x - ends[0].x) * ONE / steps;
    int64_t step_y = (int64_t)(ends[1].y - ends[0].y) * ONE / steps;
    int64_t fine_x = (int64_t)ends[0].x * ONE + ONE / 2;
    int64_t fine_y = (int64_t)ends[0].y * ONE + ONE / 2;
    int count = 0;
    int dot_count = 0;
    for (int i = 0; i < steps;) {
        int x = (int)((uint64_t)fine_x / ONE / DOTS_ACROSS);
        int y = (int)((uint64_t)fine_y / ONE / DOTS_DOWN);
        unsigned dots = 0;
        int first = i;
        do {
            uint64_t column = (uint64_t)fine_x / ONE % DOTS_ACROSS;
            uint64_t row = (uint64_t)fine_y / ONE % DOTS_DOWN;
            dots |= 1U << (DOTS_ACROSS * row + column);
            fine_x += step_x;
            fine_y += step_y;
        } while (++i < steps && (uint64_t)fine_x / ONE / DOTS_ACROSS == (uint64_t)x &&
                 (uint64_t)fine_y / ONE / DOTS_DOWN == (uint64_t)y);
        if (!is_inside(a, x, y) && !is_inside(b, x, y)) {
            route->stitches[count++] = (struct stitch){(int16_t)x, (int16_t)y, (uint8_t)dots};
            dot_count += i - first;
        }
    }
    route->count = count;
    route->dot_count = dot_count;
}

static int64_t side_of(const struct dot *line, struct dot dot) {
    return (int64_t)(line[1].x - line[0].x) * (dot.y - line[0].y) -
           (int64_t)(line[1].y - line[0].y) * (dot.x - line[0].x);
}

bool routes_straddle(const struct route *first, const struct route *second) {
    return side_of(first->ends, second->ends[0]) * side_of(first->ends, second->ends[1]) < 0 &&
           side_of(second->ends, first->ends[0]) * side_of(second->ends, first->ends[1]) < 0;
}
