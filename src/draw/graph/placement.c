#include "draw/graph/placement.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "draw/graph/anneal.h"
#include "draw/graph/arrange.h"
#include "draw/graph/audit.h"
#include "draw/graph/fares.h"

#include <limits.h>

/* From most detail to least. Costs go first, then values, then the ends of names. */
static const struct style styles[] = {
    {VALUES_SUM, WIDEST_NAME, .is_padded = true, .has_costs = true},
    {VALUES_BESIDE, 12, .is_padded = true, .has_costs = true},
    {VALUES_BESIDE, 9, .is_padded = false, .has_costs = true},
    {VALUES_BELOW, 9, .is_padded = false, .has_costs = true},
    {VALUES_BESIDE, 9, .is_padded = false, .has_costs = false},
    {VALUES_NONE, 9, .is_padded = false, .has_costs = false},
    /* Three letters of a name too often spell a rude word. */
    {VALUES_NONE, 4, .is_padded = false, .has_costs = false},
    {VALUES_NONE, 1, .is_padded = false, .has_costs = false},
};

enum {
    LAST_STYLE = COUNT_OF(styles) - 1,
    /* A style is worth this many blemishes more than the next. */
    STYLE_WORTH = 4,
    FEWEST_ROUNDS = 8,
    MOST_FAULTS_MENDED = 16,
    MOST_LINES_PER_NODE = 4,
    /* Percentages of the frame's cells. */
    FULLEST_WITH_PADDING = 52,
    CROWDED = 60
};

struct effort_info {
    int rounds;      /* of annealing, in each of which every label and line is tried elsewhere */
    int most_moves;  /* so that large graphs get fewer rounds */
    int fullest;     /* the percentage of cells beyond which a style is not worth trying */
    int most_styles; /* to try before going to the last */
};

static const struct effort_info efforts[] = {
    [EFFORT_QUICK] = {.rounds = 40, .most_moves = 500, .fullest = 55, .most_styles = 1},
    [EFFORT_THOROUGH] = {.rounds = 180, .most_moves = 8000, .fullest = 76, .most_styles = 4},
};

/* What all the attempts at one picture share. */
struct job {
    const struct subject *subject;
    struct excerpt excerpt;
    struct frame frame;
    struct effort_info effort;
    struct sketch sketch;
    struct name_rule *names; /* by member */
};

static void discard(struct placement *placement) {
    if (placement != NULL) {
        free(placement->labels);
        free(placement->routes);
        free(placement->stitches);
        free(placement);
    }
}

/* With everything sized, and nothing in its place. It borrows the excerpt. */
static struct placement *unplaced(const struct job *job, struct style style) {
    const struct excerpt *excerpt = &job->excerpt;
    struct placement *placement = memory_new(1, sizeof *placement);
    *placement = (struct placement){
        .frame = job->frame,
        .style = style,
        .excerpt = *excerpt,
        .labels = memory_new((size_t)excerpt->count, sizeof(struct label)),
        .routes = memory_new(excerpt->bonds.count, sizeof(struct route)),
    };
    for (int i = 0; i < excerpt->count; i++) {
        placement->labels[i] =
            label_new(job->subject, excerpt->members[i], job->names[i], style, job->frame.glyphs);
    }
    for (size_t i = 0; i < excerpt->bonds.count; i++) {
        placement->routes[i].cost.width = fares_width(&excerpt->bonds.items[i], job->frame.glyphs);
    }
    return placement;
}

/* The cells that labels, lines and costs take, with the gaps around them. */
static int cells_needed(const struct placement *placement) {
    int cells = 0;
    for (int i = 0; i < placement->excerpt.count; i++) {
        struct rect box = placement->labels[i].box;
        cells += (box.width + 1) * (box.height + 1);
    }
    for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
        cells += 2 + (placement->style.has_costs ? 2 * placement->routes[i].cost.width + 3 : 0);
    }
    return cells;
}

/* Sums and padding are comforts, so they are not squeezed in. The last style has to do. */
static int fullest(const struct job *job, int style) {
    if (style == LAST_STYLE) {
        return 100;
    }
    return min_int(job->effort.fullest, styles[style].is_padded ? FULLEST_WITH_PADDING : 100);
}

static bool could_fit(const struct placement *placement, int percent) {
    struct frame frame = placement->frame;
    if (placement->excerpt.bonds.count > MOST_LINES_PER_NODE * (size_t)placement->excerpt.count) {
        return false;
    }
    for (int i = 0; i < placement->excerpt.count; i++) {
        struct rect box = placement->labels[i].box;
        if (box.width > frame.width || box.height > frame.height) {
            return false;
        }
    }
    return 100 * cells_needed(placement) <= percent * (frame.width + 1) * (frame.height + 1);
}

/* Put off until a style could fit, since a large graph takes a while. */
static void arrange_once(struct job *job) {
    if (job->sketch.at == NULL) {
        job->sketch = excerpt_sketch(&job->excerpt, job->subject);
        /* A cell is twice as high as wide, and labels are wider than high. */
        arrange(&job->sketch, job->frame.width / (3.0 * job->frame.height));
    }
}

/* Anneals, and once more from where that ended if it came close. Returns the blemishes left. */
static int attempt(struct job *job, struct placement *placement, int tolerated) {
    /* Crossings come with long lines, which are slow to move. */
    int work = job->excerpt.count + 2 * sketch_crossings(&job->sketch);
    int rounds = clamp_int(job->effort.most_moves / work, FEWEST_ROUNDS, job->effort.rounds);

    struct annealer *annealer = annealer_new(placement, &job->sketch);
    annealer_run(annealer, could_fit(placement, CROWDED) ? rounds : rounds * 3 / 2);
    int blemishes = audit_placement(placement);
    if (blemishes > tolerated && blemishes < MOST_FAULTS_MENDED * AUDIT_FAULT) {
        if (blemishes >= AUDIT_FAULT) {
            annealer_tighten(annealer);
        }
        annealer_run(annealer, rounds);
        blemishes = audit_placement(placement);
    }
    annealer_free(annealer);
    return blemishes;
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
        arrange_once(job);
        int tolerated = audit_tolerance(&job->sketch);
        int blemishes = attempt(job, placement, tolerated);
        int score = max_int(blemishes, tolerated) + i * STYLE_WORTH;
        if (blemishes < AUDIT_FAULT && score < best_score) {
            discard(best);
            best = placement;
            best_score = score;
        } else {
            discard(placement);
        }
        if (best_score <= tolerated + (i + 1) * STYLE_WORTH) {
            break;
        }
    }
    return best;
}

struct placement *placement_new(const struct subject *subject, struct excerpt excerpt,
                                struct frame frame, enum effort effort) {
    struct job job = {subject, excerpt, frame, efforts[effort],
                      .names = name_rules(&excerpt, subject->map)};
    struct placement *placement = best_placement(&job);
    if (placement == NULL && excerpt.count == 1) {
        placement = unplaced(&job, styles[LAST_STYLE]);
    } else if (placement == NULL) {
        excerpt_free(&excerpt);
    } else if (placement->style.values != VALUES_SUM) {
        struct placement *richest = unplaced(&job, styles[0]);
        placement->cells_for_every_detail = 2 * cells_needed(richest);
        discard(richest);
        audit_find_spare_spots(placement);
    }
    sketch_free(&job.sketch);
    free(job.names);
    return placement;
}

void placement_free(struct placement *placement) {
    if (placement != NULL) {
        excerpt_free(&placement->excerpt);
        discard(placement);
    }
}
