/*
 * Styles are tried from the richest to the barest. Each that could fit is annealed, and the one
 * with the best balance of detail and blemishes is kept.
 */
#include "draw/graph/placement.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "draw/graph/clutter.h"
#include "layout/layout.h"

#include <limits.h>

/* From most detail to least. The ends of names go first, then values, then costs. */
static const struct label_style styles[] = {
    {NUMBERS_SUM, WIDEST_NAME, .is_padded = true, .names_values = true, .has_costs = true},
    {NUMBERS_BELOW, 14, .is_padded = true, .names_values = true, .has_costs = true},
    {NUMBERS_BELOW, 9, .names_values = true, .has_costs = true},
    {NUMBERS_BESIDE, FEWEST_LETTERS, .names_values = true, .has_costs = true},
    {NUMBERS_BELOW, FEWEST_LETTERS, .names_values = true, .has_costs = true},
    {NUMBERS_BESIDE, FEWEST_LETTERS, .has_costs = true},
    {NUMBERS_NONE, FEWEST_LETTERS, .has_costs = true},
    {NUMBERS_NONE, FEWEST_LETTERS, .has_costs = false},
};

enum {
    LAST_STYLE = COUNT_OF(styles) - 1,
    /* A style is worth this many blemishes more than the next. */
    STYLE_WORTH = 4,
    NAMED_VALUES_WORTH = 16, /* since without them, no node shows its h */
    FEWEST_ROUNDS = 8,
    MOST_LINES_PER_NODE = 4,
    /* Percentages of the frame's cells. */
    FULLEST_WITH_PADDING = 52,
    FULLEST_WITH_WHOLE_NAMES = 68
};

struct effort_info {
    int rounds;      /* of annealing, in each of which every label and line is tried elsewhere */
    int most_moves;  /* so that large graphs get fewer rounds */
    int fullest;     /* the percentage of cells beyond which a style is not worth trying */
    int most_styles; /* to try before going to the last */
    int last_tries;  /* to rid the last style of faults, when all the others have failed */
};

static const struct effort_info efforts[] = {
    [EFFORT_QUICK] =
        {.rounds = 64, .most_moves = 800, .fullest = 55, .most_styles = 1, .last_tries = 1},
    [EFFORT_THOROUGH] =
        {.rounds = 240, .most_moves = 8000, .fullest = 83, .most_styles = 4, .last_tries = 8},
};

/* What all the attempts at one picture share. */
struct job {
    struct subgraph subgraph;
    const struct setup *setup;
    struct name_rule *names;
    struct graph_frame frame;
    struct effort_info effort;
    struct point_graph layout;
};

static void discard(struct placement *placement) {
    if (placement != NULL) {
        free(placement->labels);
        free(placement->lines);
        free(placement->cells);
        free(placement);
    }
}

/* With everything sized, and nothing in its place. It borrows the subgraph. */
static struct placement *unplaced(const struct job *job, struct label_style style) {
    const struct subgraph *subgraph = &job->subgraph;
    struct placement *placement = memory_new(1, sizeof *placement);
    *placement = (struct placement){
        .frame = job->frame,
        .style = style,
        .subgraph = *subgraph,
        .labels = memory_new((size_t)subgraph->count, sizeof(struct node_label)),
        .lines = memory_new(subgraph->connections.count, sizeof(struct edge_line)),
    };
    for (int i = 0; i < subgraph->count; i++) {
        placement->labels[i] =
            node_label_new(subgraph->members[i], job->names[i], job->setup, style, job->frame);
    }
    for (size_t i = 0; i < subgraph->connections.count; i++) {
        placement->lines[i].cost.width =
            cost_text_width(&subgraph->connections.items[i], job->frame.glyphs);
    }
    return placement;
}

/* The cells that labels, lines and costs take, with the gaps around them. */
static int cells_needed(const struct placement *placement) {
    int cells = 0;
    for (int i = 0; i < placement->subgraph.count; i++) {
        struct rect box = placement->labels[i].box;
        cells += (box.width + 1) * (box.height + 1);
    }
    for (size_t i = 0; i < placement->subgraph.connections.count; i++) {
        cells += 2 + (placement->style.has_costs ? 2 * placement->lines[i].cost.width + 3 : 0);
    }
    return cells;
}

/* Comforts are not squeezed in, since they would leave the lines no room. The last style has to do.
 */
static int fullest(const struct job *job, int style) {
    if (styles[style].is_padded) {
        return FULLEST_WITH_PADDING;
    }
    int percent = style == LAST_STYLE ? 100 : job->effort.fullest;
    /* Whole names would push one another out of the map's shape. */
    return styles[style].name_width > FEWEST_LETTERS ? min_int(percent, FULLEST_WITH_WHOLE_NAMES)
                                                     : percent;
}

static bool could_fit(const struct placement *placement, int percent) {
    struct graph_frame frame = placement->frame;
    if (placement->subgraph.connections.count >
        MOST_LINES_PER_NODE * (size_t)placement->subgraph.count) {
        return false;
    }
    for (int i = 0; i < placement->subgraph.count; i++) {
        struct rect box = placement->labels[i].box;
        if (box.width > frame.width || box.height > frame.height) {
            return false;
        }
    }
    return 100 * cells_needed(placement) <= percent * (frame.width + 1) * (frame.height + 1);
}

/* Returns the blemishes left. */
static int attempt(struct job *job, struct placement *placement, bool is_last) {
    /* The layout is put off until a style could fit, since a large graph takes a while. */
    if (job->layout.at == NULL) {
        job->layout = point_graph_simplified(&job->subgraph.points);
        layout_points(&job->layout);
    }
    /* Crossings come with long lines, which are slow to move. */
    int work = job->subgraph.count + 2 * point_graph_crossings(&job->layout);
    int rounds = clamp_int(job->effort.most_moves / work, FEWEST_ROUNDS, job->effort.rounds);
    return anneal(placement, &job->layout, rounds, is_last ? job->effort.last_tries : 1);
}

/* What a style lacks, counted in blemishes. */
static int shortfall(int style) {
    return style * STYLE_WORTH + (styles[style].names_values ? 0 : NAMED_VALUES_WORTH);
}

static struct placement *best_placement(struct job *job) {
    struct placement *best = NULL;
    int best_score = INT_MAX;
    int tried = 0;
    for (int i = 0; i <= LAST_STYLE; i++) {
        struct placement *placement = unplaced(job, styles[i]);
        if (!could_fit(placement, fullest(job, i)) ||
            (tried >= job->effort.most_styles && i < LAST_STYLE)) {
            discard(placement);
            continue;
        }
        tried++;
        int blemishes = attempt(job, placement, best == NULL && i == LAST_STYLE);
        int tolerated = clutter_tolerance(&job->layout);
        int score = max_int(blemishes, tolerated) + shortfall(i);
        if (blemishes < FAULT && score < best_score) {
            discard(best);
            best = placement;
            best_score = score;
        } else {
            discard(placement);
        }
        if (best_score <= tolerated + shortfall(min_int(i + 1, LAST_STYLE))) {
            break;
        }
    }
    return best;
}

struct placement *placement_new(struct subgraph subgraph, const struct setup *setup,
                                struct graph_frame frame, enum effort effort) {
    struct job job = {subgraph, setup,           name_rules(&subgraph),
                      frame,    efforts[effort], .layout = {0}};
    struct placement *placement = best_placement(&job);
    if (placement == NULL && subgraph.count == 1) {
        placement = unplaced(&job, styles[LAST_STYLE]);
    } else if (placement == NULL) {
        subgraph_free(&subgraph);
    } else if (placement->style.numbers != NUMBERS_SUM) {
        struct placement *richest = unplaced(&job, styles[0]);
        placement->cells_for_every_detail = 2 * cells_needed(richest);
        discard(richest);
    }
    point_graph_free(&job.layout);
    free(job.names);
    return placement;
}

void placement_free(struct placement *placement) {
    if (placement != NULL) {
        subgraph_free(&placement->subgraph);
        discard(placement);
    }
}
