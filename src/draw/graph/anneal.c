/*
 * Nudges labels from cell to cell, by simulated annealing, until nothing is in another's way.
 * A move takes a label or a line out of the clutter, and puts it back elsewhere if its penalties
 * there are within a budget: what it was paying, plus a random slack that shrinks as the heat
 * falls.
 */

#include "draw/graph/clutter.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "base/random.h"

#include <limits.h>

enum {
    HOTTEST = 90,
    SHIFT_PENALTY = 2,
    TRIES_AT_ONCE = 4,
    MOST_FAULTS_MENDED = 16,
    MOST_FAULTS_RETRIED = 4,
    /* A small graph in a large frame is not spread further than this for each node. */
    MOST_COLUMNS_EACH = 20,
    MOST_ROWS_EACH = 6
};

/* For a distance of the whole frame. Penalties grow with its square. */
static const double DRIFT_PENALTY = 1500;
static const double TURN_PENALTY = 2000;

struct annealer {
    struct placement *placement;
    struct clutter clutter;
    struct random random;
    struct edge_line *spares; /* by connection: the line as it was before the move being tried */
    struct rect *anchors;     /* by member: where the layout would have its label */
    struct vector cell_share; /* of the frame: turns columns and rows into distances */
    double firmness;          /* of the anchors: less where the positions are not the file's */
};

/* ---- Keeping to the layout ---- */

static void anchor_labels(struct annealer *annealer, const struct point_graph *layout) {
    struct graph_frame frame = annealer->placement->frame;
    int width = min_int(frame.width, layout->count * MOST_COLUMNS_EACH);
    int height = min_int(frame.height, layout->count * MOST_ROWS_EACH);
    annealer->anchors = memory_new((size_t)layout->count, sizeof *annealer->anchors);
    annealer->cell_share = (struct vector){1.0 / width, 1.0 / height};
    annealer->firmness = layout->is_pinned[0] ? 1 : 0.2;
    struct vector size = {width, 2.0 * height};
    struct vector *at = point_graph_fitted(layout, size);
    for (int i = 0; i < layout->count; i++) {
        struct rect *box = &annealer->placement->labels[i].box;
        double x = (frame.width - width) / 2.0 + at[i].x / size.x * (width - box->width);
        double y = (frame.height - height) / 2.0 + at[i].y / size.y * (height - box->height);
        box->x = clamp_int((int)(x + 0.5), 0, frame.width - box->width);
        box->y = clamp_int((int)(y + 0.5), 0, frame.height - box->height);
        annealer->anchors[i] = *box;
    }
    free(at);
}

static struct vector drift_of(const struct annealer *annealer, int member) {
    struct rect box = annealer->placement->labels[member].box;
    struct rect anchor = annealer->anchors[member];
    return (struct vector){(box.x - anchor.x) * annealer->cell_share.x,
                           (box.y - anchor.y) * annealer->cell_share.y};
}

static int label_penalty(const struct annealer *annealer, int member) {
    struct vector drift = drift_of(annealer, member);
    return clutter_label_penalty(&annealer->clutter, member) +
           (int)(annealer->firmness * DRIFT_PENALTY * vector_dot(drift, drift));
}

/* For a line whose ends are shifted, or that points another way than in the layout. */
static int turn_penalty(const struct annealer *annealer, int index) {
    struct link link = annealer->placement->subgraph.points.links.items[index];
    if (link.a == link.b) {
        return 0;
    }
    const int *shift = annealer->placement->lines[index].shift;
    struct vector turn = vector_between(drift_of(annealer, link.a), drift_of(annealer, link.b));
    return SHIFT_PENALTY * (abs(shift[0]) + abs(shift[1])) +
           (int)(annealer->firmness * TURN_PENALTY * vector_dot(turn, turn));
}

/* ---- Lines ---- */

static void swap_with_spare(struct annealer *annealer, int index) {
    struct edge_line line = annealer->placement->lines[index];
    annealer->placement->lines[index] = annealer->spares[index];
    annealer->spares[index] = line;
}

/* Takes a line out, keeps it as the spare, and returns what it was paying. */
static int lift_line(struct annealer *annealer, int index) {
    struct edge_line *line = &annealer->placement->lines[index];
    clutter_change_line(&annealer->clutter, index, TAKE_OUT);
    int penalty = turn_penalty(annealer, index) +
                  clutter_line_penalty(&annealer->clutter, index, INT_MAX) +
                  clutter_cost_penalty(&annealer->clutter, index);
    swap_with_spare(annealer, index);
    line->shift[0] = annealer->spares[index].shift[0];
    line->shift[1] = annealer->spares[index].shift[1];
    return penalty;
}

static void restore_line(struct annealer *annealer, int index) {
    swap_with_spare(annealer, index);
    clutter_change_line(&annealer->clutter, index, PUT_IN);
}

/* Traces a lifted line afresh and puts it in, if `*budget` can pay for that. */
static bool lay_line(struct annealer *annealer, int index, int *budget) {
    struct placement *placement = annealer->placement;
    struct link link = placement->subgraph.points.links.items[index];
    *budget -= turn_penalty(annealer, index);
    if (*budget >= 0) {
        edge_line_trace(&placement->lines[index], placement->labels[link.a].box,
                        placement->labels[link.b].box);
        *budget -= clutter_line_penalty(&annealer->clutter, index, *budget);
    }
    if (*budget >= 0 && placement->style.has_costs) {
        *budget -= clutter_place_cost(&annealer->clutter, index);
    }
    if (*budget >= 0) {
        clutter_change_line(&annealer->clutter, index, PUT_IN);
    }
    return *budget >= 0;
}

/* ---- Moves ---- */

/* How much worse a move may make things: mostly a little, and now and then a lot. */
static int slack(struct annealer *annealer, int heat) {
    int chance = random_between(&annealer->random, 0, 100);
    return 3 * heat * chance * chance * chance / 1000000;
}

static void try_shifting(struct annealer *annealer, int index, int heat) {
    int budget = lift_line(annealer, index) + slack(annealer, heat);
    int *shift = annealer->placement->lines[index].shift;
    int end = random_between(&annealer->random, 0, 2);
    int step = random_between(&annealer->random, -3, 3);
    for (int i = 0; i < 2; i++) {
        if (end == i || end == 2) {
            shift[i] = step == 0 ? 0 : shift[i] + step;
        }
    }
    if (!lay_line(annealer, index, &budget)) {
        restore_line(annealer, index);
    }
}

/* Lays a lifted label and its lifted lines, if `budget` can pay for them all. */
static bool lay_label(struct annealer *annealer, int member, int budget) {
    const struct point_graph *points = &annealer->placement->subgraph.points;
    budget -= label_penalty(annealer, member);
    if (budget < 0) {
        return false;
    }
    clutter_change_label(&annealer->clutter, member, PUT_IN);
    int next = points->first[member];
    while (next < points->first[member + 1] &&
           lay_line(annealer, points->ends[next].link, &budget)) {
        next++;
    }
    if (budget >= 0) {
        return true;
    }
    while (next-- > points->first[member]) {
        clutter_change_line(&annealer->clutter, points->ends[next].link, TAKE_OUT);
    }
    clutter_change_label(&annealer->clutter, member, TAKE_OUT);
    return false;
}

static struct rect nudged(struct annealer *annealer, struct rect box) {
    static const struct dot reaches[] = {{2, 0}, {2, 1}, {5, 1}, {12, 3}};
    struct dot reach = reaches[random_between(&annealer->random, 0, COUNT_OF(reaches) - 1)];
    int dx = random_between(&annealer->random, -reach.x, reach.x);
    int dy = random_between(&annealer->random, -reach.y, reach.y);
    box.x = clamp_int(box.x + dx, 0, annealer->placement->frame.width - box.width);
    box.y = clamp_int(box.y + dy, 0, annealer->placement->frame.height - box.height);
    return box;
}

static void try_moving(struct annealer *annealer, int member, int heat) {
    const struct point_graph *points = &annealer->placement->subgraph.points;
    struct rect *box = &annealer->placement->labels[member].box;
    struct rect was = *box;
    int paid = 0;
    for (int i = points->first[member]; i < points->first[member + 1]; i++) {
        paid += lift_line(annealer, points->ends[i].link);
    }
    clutter_change_label(&annealer->clutter, member, TAKE_OUT);
    paid += label_penalty(annealer, member);
    for (int i = 0; i < TRIES_AT_ONCE; i++) {
        *box = nudged(annealer, was);
        bool has_moved = box->x != was.x || box->y != was.y;
        if (has_moved && lay_label(annealer, member, paid + slack(annealer, heat))) {
            return;
        }
    }
    *box = was;
    clutter_change_label(&annealer->clutter, member, PUT_IN);
    for (int i = points->first[member]; i < points->first[member + 1]; i++) {
        restore_line(annealer, points->ends[i].link);
    }
}

/* Heats the placement and cools it again. */
static void cool(struct annealer *annealer, int rounds) {
    const struct subgraph *subgraph = &annealer->placement->subgraph;
    for (int left = rounds - 1; left >= 0; left--) {
        int heat = HOTTEST * left / rounds;
        for (int member = 0; member < subgraph->count; member++) {
            try_moving(annealer, member, heat);
        }
        for (int line = 0; line < (int)subgraph->connections.count; line++) {
            try_shifting(annealer, line, heat);
        }
    }
}

int anneal(struct placement *placement, const struct point_graph *layout, int most_rounds,
           int tries) {
    size_t count = placement->subgraph.connections.count;
    struct annealer annealer = {.placement = placement,
                                .random = {1},
                                .spares = memory_new(count, sizeof(struct edge_line))};
    anchor_labels(&annealer, layout);
    annealer.clutter = clutter_new(placement, CLUTTER_LENIENT);
    size_t longest = (size_t)placement->frame.width + (size_t)placement->frame.height;
    placement->cells = memory_new(2 * count * longest, sizeof *placement->cells);
    for (size_t i = 0; i < count; i++) {
        annealer.spares[i] = placement->lines[i];
        placement->lines[i].cells = &placement->cells[2 * i * longest];
        annealer.spares[i].cells = &placement->cells[(2 * i + 1) * longest];
        lay_line(&annealer, (int)i, &(int){INT_MAX});
    }
    int tolerated = clutter_tolerance(layout);
    cool(&annealer, most_rounds / 4);
    int blemishes = clutter_blemishes(placement);
    for (int rounds = most_rounds / 2;
         rounds <= most_rounds && blemishes > tolerated && blemishes < MOST_FAULTS_MENDED * FAULT;
         rounds *= 2) {
        if (blemishes >= FAULT && 2 * rounds > most_rounds) {
            /* The last try gives up looks to get rid of faults. */
            clutter_free(&annealer.clutter);
            annealer.clutter = clutter_new(placement, CLUTTER_STRICT);
        }
        cool(&annealer, rounds);
        blemishes = clutter_blemishes(placement);
    }
    for (; tries > 1 && blemishes >= FAULT && blemishes < MOST_FAULTS_RETRIED * FAULT; tries--) {
        cool(&annealer, most_rounds / 2);
        blemishes = clutter_blemishes(placement);
    }
    clutter_free(&annealer.clutter);
    free(annealer.spares);
    free(annealer.anchors);
    return blemishes;
}
